"""Every state is a link.

The address is read once, when the app is loaded. From then on it is only written, so that neither the menu nor
the Back button can undo a choice. A link says all: a setting that it leaves out takes its default.
"""

import re
from collections.abc import Callable, Container, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from typing import Any

import streamlit as st

from infogain.api.options import PRUNINGS, SCORING
from infogain.errors import InputError
from infogain.reading.choices import pairs_of
from infogain.teaching.scenes import GIVEN
from infogain.ui.state import packing
from infogain.ui.state.chance import Questions, any_game
from infogain.ui.state.choices import OVERRULES, WHOLE_TREE
from infogain.ui.state.counts import CELLS, Counts
from infogain.ui.state.learner import Learner
from infogain.ui.state.model import Model
from infogain.ui.state.open_table import OpenTable
from infogain.ui.state.tables import Tables
from infogain.ui.state.visit import Visit
from infogain.words import plain, quoted

Query = Mapping[str, list[str]]
FIRST_EXAMPLES = {"scoreboard": "poll", "tree": "tennis", "practice": "tennis"}
OWN_SETTINGS = ("projector", "notation", "explain", "lecture", "stage")  # No scene sets these.
LONGEST_TEXT = 4_000  # Longer text would make an address that a server may refuse.
LONGEST_LINK, MOST_PARTS, MOST_OVERRIDES = 100_000, 1_000, 100


@dataclass(frozen=True)
class Setting:
    name: str
    value: Any  # None stays out of the address. A list repeats its name.
    assign: Callable[[Any], object]
    default: Any = None
    always: bool = False  # Whether it is written even when it is the default.

    def take(self, asked: Query) -> None:
        self.assign(self.default)
        if texts := asked.get(self.name):
            self.assign(texts if isinstance(self.default, list) else texts[-1])


def _field(owner: Model, name: str, always: bool = False) -> Setting:
    return Setting(
        name, getattr(owner, name), partial(owner.change, name), type(owner).model_fields[name].default, always
    )


def _settings(visit: Visit, page: str, asked: Query) -> Iterator[Setting]:
    """One at a time, since what a setting means can depend on those before it."""
    yield from (_field(visit.display, name) for name in ("projector", "hide", "notation"))
    yield replace(_field(visit.display, "show"), value=visit.display.show if visit.display.projector else None)
    yield replace(_field(visit.guide, "is_on_top"), name="explain")
    if not page:
        yield replace(_field(visit.lecture, "scene"), name="lecture")
        yield _field(visit.lecture, "stage")
    elif page == "questions":
        game = visit.questions
        yield Setting(
            "preset", game.preset, partial(game.change, "preset"), "own" if "weights" in asked else "students", True
        )
        if game.preset == "own" and (asked or len(game.weights) < LONGEST_TEXT):
            yield from (_field(game, "weights"), _meant_setting(game, True))
        yield replace(_field(game, "game", always=True), default=1 if "asked" in asked else any_game())
        yield from (_field(game, name) for name in ("asked", "way", "k"))
    elif page == "entropy":
        yield from (_field(visit.coin, name, always=name == "p") for name in ("p", "unit", "flips"))
    elif page == "split":
        calculator = visit.calculator
        for cell in (_field(calculator, name) for name in CELLS):
            yield Setting(cell.name, cell.value, partial(calculator.type_in, cell.name), cell.default, always=True)
    elif page == "table":
        yield from _counts_settings(visit.counts)
    elif page in ("scoreboard", "tree"):
        yield from _table_settings(visit.tables, page, asked)
    elif page == "practice":
        practice = visit.practice
        yield Setting("", None, lambda _: practice.turn(is_on_table="example" in asked or "table" in asked))
        yield _field(practice, "seed", always=True)
        yield Setting("kind", practice.kind, practice.choose, "best")
        if practice.is_on_table:
            yield from _table_settings(visit.tables, page, asked)


def _counts_settings(counts: Counts) -> Iterator[Setting]:
    def take(text: str | None) -> None:
        if text is not None:
            counts.begin(text)

    is_own = counts.preset == "own"
    yield Setting("preset", None if is_own else counts.preset, partial(counts.change, "preset"), "income", always=True)
    is_linked = is_own and not counts.own.origin and len(counts.own.text) < LONGEST_TEXT
    yield Setting("counts", counts.own.text if is_linked else None, take)
    yield _meant_setting(counts, is_linked)


def _meant_setting(owner: Counts | Questions, is_linked: bool) -> Setting:
    def take(texts: list[str]) -> None:
        owner.meant = dict(text.partition(":")[::2] for text in texts)

    return Setting("meant", [f"{key}:{answer}" for key, answer in owner.meant.items() if is_linked], take, [])


def _table_settings(tables: Tables, page: str, asked: Query) -> Iterator[Setting]:
    yield from _which_table(tables, FIRST_EXAMPLES[page])
    learner = tables.learner
    for name in {"tree": Learner.model_fields, "scoreboard": SCORING}.get(page, ()):
        setting = _field(learner, name)
        is_idle = name in PRUNINGS.values() and name != PRUNINGS[learner.growing(None).prune]
        yield replace(setting, value=None) if is_idle else setting
    # As on the command line, the setting of a kind of pruning asks for that kind.
    for kind, name in PRUNINGS.items():
        if page == "tree" and name in asked and "prune" not in asked:
            learner.overrule("prune", kind)
    with suppress(InputError):  # The page says why the table cannot be scored.
        if not (tables.is_private or tables.open.is_gone):
            yield from _column_settings(tables)
            if page != "practice":
                yield from _tree_settings(tables) if page == "tree" else _scoreboard_settings(tables)
        if page == "tree":
            choices = tables.open.label_choices
            yield _step_setting(tables)
            yield replace(_field(choices, "view"), default=tables.open.first_choices.view)
            yield from (_field(choices, "cut_off"), _field(tables, "side"))


def _which_table(tables: Tables, first: str) -> Iterator[Setting]:
    def take(packed: str | None) -> None:
        if packed is not None:
            tables.example, before = "linked", tables.opened.pop("linked", None)
            text = packing.unpacked(packed)
            tables.opened["linked"] = before if before and before.text == text else OpenTable(key="linked", text=text)

    table = tables.open if tables.example == "linked" and not tables.open.is_gone else None
    yield Setting("example", None if table else tables.example, partial(tables.change, "example"), first, always=True)
    yield Setting("table", table and table.memo("packed", None, partial(packing.packed, table.text)), take)


def _column_settings(tables: Tables) -> Iterator[Setting]:
    def overrule(name: str, columns: list[str]) -> None:
        choices.overrule(name, columns if name == "not_missing" else [*map(tables.open.table.find, columns)])

    choices = tables.open.choices
    yield Setting("header_row", choices.header_row, tables.open.set_header_row, "auto")
    yield _column_setting(tables, "label")
    yield from (Setting(name, getattr(choices, name), partial(overrule, name), []) for name in OVERRULES)
    yield _column_setting(tables, "weight")
    yield from (_pairs_setting(tables, choices, name) for name in ("bins", "date_part"))
    yield _pairs_setting(tables, tables.open.label_choices, "cost")


def _pairs_setting(tables: Tables, owner: Model, name: str) -> Setting:
    def take(texts: list[str]) -> None:
        find = str if name == "cost" else tables.open.table.find
        owner.change(name, {find(key): value for key, value in pairs_of(name, texts).items()})
        try:
            if texts:
                tables.board()
        except InputError:
            owner.change(name, {})
            raise

    return Setting(name, [f"{key}={value}" for key, value in getattr(owner, name).items() if value], take, [])


def _column_setting(tables: Tables, name: str) -> Setting:
    choices = tables.open.choices
    return Setting(
        name, getattr(choices, name), lambda text: choices.change(name, text and tables.open.table.find(text))
    )


def _scoreboard_settings(tables: Tables) -> Iterator[Setting]:
    def walk_to(cut: str | None) -> None:
        cuts.pop(name, None)
        if cut is not None:
            if not (found := tables.cuts(tables.looked_at)) or cut not in map(str, found[0].cuts):
                raise InputError(f"{quoted(cut)} is not one of the cuts of {quoted(name)}.")
            cuts[name] = cut

    yield _column_setting(tables, "attribute")
    cuts, name = tables.open.label_choices.cuts, tables.data.names[tables.looked_at]
    found = tables.cuts(tables.looked_at) if name in cuts else None
    yield Setting("cut", found and str(found[0].cuts[found[1]]), walk_to)


def _step_setting(tables: Tables) -> Setting:
    def go_to(step: object) -> None:
        choices.change("step", WHOLE_TREE if step == "all" else step)
        choices.looks, choices.own_cut = {}, None
        if choices.step > 1 and not tables.is_own and choices.step > tables.learnt().steps:
            choices.step = WHOLE_TREE

    choices = tables.open.label_choices
    return Setting(
        "step",
        "all" if choices.step == WHOLE_TREE else choices.step,
        go_to,
        tables.open.first_choices.step,
        always=True,
    )


def _tree_settings(tables: Tables) -> Iterator[Setting]:
    """A link names an override by its node's number and its attribute's."""

    def override(texts: list[str]) -> None:
        choices.overrides = []
        if len(texts) > MOST_OVERRIDES:  # The tree is grown again for each.
            raise InputError(f"A link may hold {MOST_OVERRIDES} choices of attribute at most.")
        if bad := [text for text in texts if not re.fullmatch(r"[0-9]{1,9}:[0-9]{1,4}", text)]:
            raise InputError(f"{quoted(bad[0])} is not a node's number and an attribute's, such as 0:1.")
        pairs = {int(node): int(attribute) for node, attribute in (text.split(":") for text in texts)}
        for node, attribute in sorted(pairs.items()):
            if node < len((tree := tables.learnt().grown).nodes) and attribute < len(names):
                choices.overrides = [*choices.overrides, (tree.place(node), names[attribute])]

    choices, names = tables.open.label_choices, tables.data.names
    yield from (_column_setting(tables, axis) for axis in "xy")
    nodes = tables.learnt().grown.nodes if choices.overrides else ()
    yield Setting(
        "choose", [f"{i}:{names.index(node.chosen)}" for i, node in enumerate(nodes) if node.chosen], override, []
    )


def read() -> Query:
    return {name: st.query_params.get_all(name) for name in st.query_params}


def follow(visit: Visit, page: str, asked: Query) -> list[str]:
    """Set the page as a link has it. Gives a sentence for each part of the link that was ignored."""
    visit.display.is_revealed, visit.display.opened, visit.coin.unreadable, ignored = False, {}, None, []
    visit.turn_to(page)
    parts = [name + text for name, each in asked.items() for text in each]
    if len(parts) > MOST_PARTS or sum(map(len, parts)) > LONGEST_LINK:
        asked = {}
        ignored.append(f"The link was ignored: it is over {LONGEST_LINK:,} characters or {MOST_PARTS:,} settings long.")
    for setting in _settings(visit, page, asked):
        try:
            setting.take(asked)
        except InputError as error:
            ignored.append(f"The link's {quoted(setting.name)} was ignored: {error.cause}")
    scene = GIVEN[visit.lecture.scene - 1] if visit.lecture.scene else None
    visit.lecture.stage = min(visit.lecture.stage, scene.stages - 1) if scene else 0
    if scene:
        visit.begin_lecture()
        adopt(visit, scene.page, scene.query(visit.lecture.stage))
    return ignored


def _scene_settings(visit: Visit, page: str, asked: Query) -> Iterator[Setting]:
    return chain((_field(visit.lecture, name) for name in ("lines", "measure")), _settings(visit, page, asked))


def adopt(visit: Visit, page: str, asked: Query, only: Container[str] | None = None) -> None:
    """Set a page, or only some of its settings, as a scene has it. What is the viewer's own stays."""
    visit.display.is_revealed = False
    for setting in _scene_settings(visit, page, asked):
        if setting.name not in OWN_SETTINGS and (only is None or setting.name in only):
            setting.take(asked)


def settings_of(visit: Visit) -> dict[str, list[str]]:
    """The present page's link. In the lecture, that is only the scene's."""
    query = {}
    for setting in _settings(visit, visit.page, {}):
        if visit.lecture.scene and setting.name not in OWN_SETTINGS:
            continue
        if (value := setting.value) is not None and (setting.always or value != setting.default):
            items = value if isinstance(value, list) else [value]
            query[setting.name] = [str(item).lower() if isinstance(item, bool) else plain(item) for item in items]
    return query


def carrying_table(visit: Visit) -> dict[str, list[str]]:
    """The present page's link, with the user's own table in it."""
    tables = visit.tables.model_copy(update={"example": "linked", "opened": {"linked": visit.tables.open.for_link()}})
    query = settings_of(visit.model_copy(update={"tables": tables}))
    return {name: texts for name, texts in query.items() if name not in OWN_SETTINGS}


def check(page: str, asked: Query) -> Visit:
    """What a scene's link sets. Raises the first thing that is wrong with it, such as a setting that its page lacks."""
    visit, known = Visit(), {"embed"}
    for setting in _scene_settings(visit, page, asked):
        known.add(setting.name)
        setting.take(asked)
    if unknown := [name for name in asked if name not in known]:
        raise InputError(f"That page has no setting {quoted(unknown[0])}.")
    if visit.tables.is_private or visit.lecture.scene:
        raise InputError("A scene cannot be an uploaded or typed table, or the lecture. Put the table in the folder.")
    return visit


def write(visit: Visit) -> None:
    if (query := settings_of(visit)) != read():
        st.query_params.from_dict(query)
