"""What the link to each page can hold, and which part of the Visit each setting stands for."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from infogain.api.options import PRUNINGS, SCORING
from infogain.errors import InputError
from infogain.reading.choices import pairs_of
from infogain.ui.state import packing
from infogain.ui.state.chance import Questions, any_game
from infogain.ui.state.choices import OVERRULES, WHOLE_TREE
from infogain.ui.state.counts import CELLS, Counts
from infogain.ui.state.learner import Learner
from infogain.ui.state.model import Model
from infogain.ui.state.open_table import OpenTable
from infogain.ui.state.tables import Tables
from infogain.ui.state.visit import Visit
from infogain.words import quoted

Query = Mapping[str, list[str]]
FIRST_EXAMPLES = {"scoreboard": "poll", "tree": "tennis", "practice": "tennis"}
LONGEST_TEXT = 4_000  # Longer text would make an address that a server may refuse.
MOST_OVERRIDES = 100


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


def field_of(owner: Model, name: str, always: bool = False) -> Setting:
    return Setting(
        name, getattr(owner, name), partial(owner.change, name), type(owner).model_fields[name].default, always
    )


def page_settings(visit: Visit, page: str, asked: Query) -> Iterator[Setting]:
    """One at a time, since what a setting means can depend on those before it."""
    yield from (field_of(visit.display, name) for name in ("projector", "hide", "notation"))
    yield replace(field_of(visit.display, "show"), value=visit.display.show if visit.display.projector else None)
    yield replace(field_of(visit.guide, "is_on_top"), name="explain")
    if not page:
        yield replace(field_of(visit.lecture, "scene"), name="lecture")
        yield field_of(visit.lecture, "stage")
    elif page == "questions":
        game = visit.questions
        yield Setting(
            "preset", game.preset, partial(game.change, "preset"), "own" if "weights" in asked else "students", True
        )
        if game.preset == "own" and (asked or len(game.weights) < LONGEST_TEXT):
            yield from (field_of(game, "weights"), _meant_setting(game, True))
        yield replace(field_of(game, "game", always=True), default=1 if "asked" in asked else any_game())
        yield from (field_of(game, name) for name in ("asked", "way", "k"))
    elif page == "entropy":
        yield from (field_of(visit.coin, name, always=name == "p") for name in ("p", "unit", "flips"))
    elif page == "split":
        calculator = visit.calculator
        for cell in (field_of(calculator, name) for name in CELLS):
            yield Setting(cell.name, cell.value, partial(calculator.type_in, cell.name), cell.default, always=True)
    elif page == "table":
        yield from _counts_settings(visit.counts)
    elif page in ("scoreboard", "tree"):
        yield from _table_settings(visit.tables, page, asked)
    elif page == "practice":
        practice = visit.practice
        yield Setting("", None, lambda _: practice.turn(is_on_table="example" in asked or "table" in asked))
        yield field_of(practice, "seed", always=True)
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
        setting = field_of(learner, name)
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
            yield replace(field_of(choices, "view"), default=tables.open.first_choices.view)
            yield from (field_of(choices, "cut_off"), field_of(tables, "side"))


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
            if not (found := tables.cuts(tables.looked_at)) or cut not in found[0].stops:
                raise InputError(f"{quoted(cut)} is not one of the cuts of {quoted(name)}.")
            cuts[name] = cut

    yield _column_setting(tables, "attribute")
    cuts, name = tables.open.label_choices.cuts, tables.data.names[tables.looked_at]
    found = tables.cuts(tables.looked_at) if name in cuts else None
    yield Setting("cut", found and found[0].stops[found[1]], walk_to)


def _step_setting(tables: Tables) -> Setting:
    def go_to(step: object) -> None:
        choices.change("step", WHOLE_TREE if step == "all" else step)
        choices.looks, choices.own_cut = {}, None
        if choices.step > 1 and not tables.is_own:
            learnt = tables.learnt(splits=1)
            if learnt.grown.is_whole and choices.step > learnt.steps:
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
            tree = tables.learnt(splits=node // 2 + 1).grown  # Each split makes two nodes or more.
            if node < len(tree.nodes) and attribute < len(names):
                choices.overrides = [*choices.overrides, (tree.place(node), names[attribute])]

    choices, names = tables.open.label_choices, tables.data.names
    yield from (_column_setting(tables, axis) for axis in "xy")
    nodes = tables.learnt(splits=1).grown.nodes if choices.overrides else ()  # The top holds every choice.
    yield Setting(
        "choose", [f"{i}:{names.index(node.chosen)}" for i, node in enumerate(nodes) if node.chosen], override, []
    )
