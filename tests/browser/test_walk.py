"""A seeded random walk over pages, links and reloads. What was set is what is shown."""

import random
from urllib.parse import urlencode

import pytest
from acting import arrive, box, button, choose, choose_option, go, lead, main
from playwright.sync_api import expect

from benchmarks.driving import settle
from infogain import Split, binary_entropy, read_table, score_attributes
from infogain.core.rules import CRITERIA
from infogain.examples import EXAMPLES, example_bytes
from infogain.teaching.criteria import STYLES
from infogain.teaching.sentences import winner_sentence
from infogain.words import fixed

PAGES = {"": "Start", "entropy": "Entropy", "split": "Split", "table": "Any table", "scoreboard": "Scoreboard"}
PAGES |= {"tree": "Tree", "practice": "Practice"}
LABELS = {"poll": ["y", "x2"], "tennis": ["Play", "Wind"]}
CELLS = ("l0", "l1", "r0", "r1")


class Walker:
    """Keeps its own account of the settings. Typing is never confirmed: the next move just comes."""

    def __init__(self, page, site, draw):
        self.page, self.site, self.draw, self.at = page, site, draw, "scoreboard"
        self.set = {"hide": False, "projector": False, "p": "0.4", "seed": 1, "example": "poll", "criterion": "gain"}
        self.set |= dict(zip(CELLS, (0, 4, 3, 1), strict=True))
        self.labels, self.counts = {}, None

    def follow_a_link(self):
        self.at, pick = self.draw.choice(["entropy", "split", "scoreboard", "tree", "practice"]), self.draw.choice
        table = {"example": pick(["poll", "tennis"]), "criterion": pick(list(CRITERIA))}
        link = {"hide": pick([True, False]), "projector": False} | {
            "entropy": {"p": pick(["1/3", "0.9"])},
            "split": {name: self.draw.randint(1, 40) for name in CELLS},
            "practice": {"seed": self.draw.randint(2, 99)},
        }.get(self.at, table)
        self.set |= link
        self.labels.pop(link.get("example"), None)
        arrive(self.page, f"{self.site}/{self.at}?{urlencode({k: v for k, v in link.items() if v is not False})}")

    def reload(self):
        settle(self.page)
        arrive(self.page)

    def turn_the_page(self):
        self.at = self.draw.choice([name for name in PAGES if name != self.at])
        go(self.page, PAGES[self.at])

    def switch(self):
        name = self.draw.choice(["projector"] + ["hide"] * (self.at not in ("", "practice")))
        self.page.locator(f".st-key-{name} label").click()
        self.set[name] = not self.set[name]

    def edit(self):
        page, pick = self.page, self.draw.choice
        if self.at == "entropy":
            self.set["p"] = pick(["3/8", "0.125", "0.77"])
            page.locator(".st-key-typed_p input").fill(self.set["p"])
        elif self.at == "split":
            for name in self.draw.choices(CELLS, k=3):
                (slider := page.locator(f".st-key-{name} input")).press("ArrowRight")
                self.set[name] = min(self.set[name] + 1, int(slider.get_attribute("max")))
        elif self.at == "table":
            self.counts = f"{self.draw.randint(1, 9)}, 2\n3, 40"
            page.locator("textarea").fill(self.counts)
        elif self.at == "practice":
            self.set["seed"] = self.draw.randint(100, 999)
            page.get_by_role("spinbutton", name="Seed").fill(str(self.set["seed"]))
        elif self.at:
            self.set["example"], self.set["criterion"] = pick(["poll", "tennis"]), pick(list(CRITERIA))
            choose(page, "Table", EXAMPLES[self.set["example"]].title)
            choose_option(page, "Criterion", STYLES[CRITERIA[self.set["criterion"]]].score.title)
            self.labels[self.set["example"]] = pick(LABELS[self.set["example"]])
            choose(page, "Label", self.labels[self.set["example"]])
        pick([self.switch, self.turn_the_page])()

    def check(self):
        page, said = self.page, self.set
        settle(page)
        expect(page.locator(".st-key-projector input")).to_be_checked(checked=said["projector"])
        is_hidden, result = said["hide"] and self.at not in ("", "practice"), ""
        expect(button(page, "Reveal")).to_have_count(int(is_hidden))
        if self.at == "entropy":
            expect(page.locator(".st-key-typed_p input")).to_have_value(said["p"])
            top, _, bottom = said["p"].partition("/")
            result = fixed(binary_entropy(float(top) / float(bottom or 1)))
        elif self.at == "split":
            for name in CELLS:
                expect(page.locator(f".st-key-{name} input")).to_have_value(str(said[name]))
            result = fixed(Split([[said["l0"], said["l1"]], [said["r0"], said["r1"]]]).gain)
        elif self.at == "table" and self.counts:
            expect(page.locator("textarea")).to_have_value(self.counts)
        elif self.at == "practice":
            expect(page.get_by_role("spinbutton", name="Seed")).to_have_value(str(said["seed"]))
        elif self.at in ("scoreboard", "tree"):
            label = self.labels.get(said["example"], LABELS[said["example"]][0])
            expect(box(page, "Label")).to_have_value(label)
            scores = score_attributes(read_table(example_bytes(said["example"])), label, criterion=said["criterion"])
            if not is_hidden:
                expect(lead(page)).to_have_text(winner_sentence(scores.board))
        if not is_hidden:
            expect(main(page)).to_contain_text(result, use_inner_text=True)


@pytest.mark.parametrize(("seed", "server"), [(1, "site"), (2, "slow_site")])
def test_what_was_set_is_what_is_shown(visit, request, seed, server):
    site, draw = request.getfixturevalue(server), random.Random(seed)
    walker = Walker(visit("scoreboard", site), site, draw)
    moves = [walker.edit, walker.turn_the_page, walker.follow_a_link, walker.reload, walker.switch]
    for move in draw.choices(moves, [4, 2, 1, 1, 1], k=30):
        move()
        walker.check()
