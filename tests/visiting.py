"""One user's visit, run by AppTest."""

import html
import json
import re
import secrets
from pathlib import Path
from xml.etree import ElementTree

import plotly.graph_objects as go
from streamlit.testing.v1 import AppTest


def texts_of(svg):
    return [each.text or "" for each in ElementTree.fromstring(svg).findall(".//{*}text")]


class Visit:
    def __init__(self, page, opened="", **address):
        self.app, self.opened = AppTest.from_file(Path(__file__).with_name("entry.py"), default_timeout=60), opened
        self.app.run()  # AppTest knows the pages only after a run, so that one is forgotten.
        for key in ("Visit", "Arrival"):
            del self.app.session_state[key]
        self.go(page, **address)

    def go(self, page, **address):
        self.app.switch_page(f"../pages/{page}.py")
        self.app.query_params = {
            name: value if isinstance(value, list) else str(value) for name, value in address.items()
        }
        self.run()
        self.state.display.opened |= {f"{self.state.page}/{key}": True for key in self.opened.split()}
        return self.run() if self.opened else self

    def run(self):
        assert not self.app.run().exception
        return self

    def set(self, kind, key, value):
        getattr(self.app, kind)(key=key).set_value(value)
        return self.run()

    def click(self, label):
        next(button for button in self.app.button if button.label == label).click()
        return self.run()

    def upload(self, data, name="table.csv"):
        self.app.file_uploader[0].set_value((name, data, "text/csv"))
        return self.run()

    @property
    def state(self):
        return self.app.session_state["Visit"]

    @property
    def text(self):
        bodies = " ".join(element.proto.body for element in self.app.main.get("html"))
        bodies = re.sub(r"(?s)<style>.*?</style>|<span (hidden>|popover|data-session).*?</span>", "", bodies)
        bodies = re.sub(r"</?(span|b|sub|button|var)\b[^>]*>", "", bodies)
        return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", bodies)).split())

    @property
    def pictures(self):
        """What each picture was sent, by its key."""
        mounted = (each.proto for each in self.app.get("bidi_component"))
        return {each.id.rpartition("-picture_")[2]: json.loads(each.json) for each in mounted if "-picture_" in each.id}

    def drawn(self, key):
        return texts_of(self.pictures[key]["svg"])

    def point(self, key, act, *values):
        """What a click in a picture reports."""
        event = {"name": secrets.token_hex(4), "subject": self.pictures[key]["subject"], "act": act, "values": values}
        self.app.session_state["Screen"].views[f"picture_{key}"].assign({"event": event})
        return self.run()

    @property
    def errors(self):
        return " ".join(error.value.replace("\\", "") for error in self.app.error)

    @property
    def charts(self):
        return [go.Figure(json.loads(chart.proto.spec)) for chart in self.app.get("plotly_chart")]

    @property
    def address(self):
        return dict(self.app.query_params)
