"""The sections that turn watching into doing: the working, the checker and the lookup table."""

from collections.abc import Callable

import streamlit as st

from infogain.core.measures import binary_entropy, log2
from infogain.core.words import fixed
from infogain.export.documents import as_latex, as_markdown
from infogain.teaching.checker import Verdict
from infogain.teaching.document import Block, Grid
from infogain.teaching.lessons import LOOKUP_FRACTIONS, LOOKUP_LOGS
from infogain.teaching.working import NOTATIONS, Notation
from infogain.ui import address, shell, show

COPIES = {"Markdown": as_markdown, "LaTeX": as_latex}


def notation_picker() -> None:
    st.radio(
        "Your course's notation",
        list(NOTATIONS),
        format_func=lambda key: NOTATIONS[key].gain,
        key="notation",
        horizontal=True,
        on_change=shell.redraw_with,
        **address.KEEP,
    )


def working_section(write: Callable[[Notation], list[Block]]) -> None:
    def content() -> None:
        notation_picker()
        blocks = write(shell.notation())
        read, *copies = st.tabs(["Read", *(f"Copy as {name}" for name in COPIES)])
        with read:
            show.blocks(blocks)
        for tab, (name, writer) in zip(copies, COPIES.items(), strict=True):
            tab.code(writer(blocks), language=name.lower(), wrap_lines=True)

    if not shell.hidden():
        shell.section("Show the working", "working", content)


def check_box(check: Callable[[str], Verdict]) -> None:
    if answer := st.text_input(
        "Your gain, in bits", key="own_answer", placeholder="Type it and press Enter", width=320
    ):
        show_verdict(check(answer))


def check_section(content: Callable[[], None]) -> None:
    shell.section("Check your own answer", "check", content)


def show_verdict(verdict: Verdict) -> None:
    (st.success if verdict.correct else show.error)(verdict.message)


def lookup_table() -> None:
    logs = Grid(["n", *map(str, LOOKUP_LOGS)], [["log₂ n", *(fixed(log2(n)) for n in LOOKUP_LOGS)]])
    entropies = [fixed(binary_entropy(float(p))) for p in LOOKUP_FRACTIONS]
    curve = Grid(["p", *map(str, LOOKUP_FRACTIONS)], [["H(p)", *entropies]])
    show.blocks([logs, curve, "The curve is symmetric, so H(5/8) is H(3/8). And log₂(8/3) is log₂ 8 − log₂ 3."])
