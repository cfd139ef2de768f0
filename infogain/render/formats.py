"""The formats that a result can be exported in. The keys are the command's --format, and the pages offer the same."""

import json
from collections.abc import Callable
from typing import NamedTuple

from infogain.render.boards import board_csv
from infogain.render.documents import as_latex, as_markdown
from infogain.render.pictures.trees import tree_picture
from infogain.render.quizzes import as_moodle, as_qti
from infogain.render.trees import tree_dot


class Format[Writer: Callable[..., str | bytes]](NamedTuple):
    title: str
    ending: str  # What a file's name has after its dot.
    write: Writer


DOCUMENT_FORMATS = {"markdown": Format("Markdown", "md", as_markdown), "latex": Format("LaTeX", "tex", as_latex)}
BOARD_FORMATS = {"csv": Format("CSV", "csv", board_csv)}
TREE_FORMATS = {
    "svg": Format("SVG", "svg", lambda tree: tree_picture(tree).svg() + "\n"),
    "dot": Format("DOT", "dot", tree_dot),
}
QUIZ_FORMATS: dict[str, Format] = {"moodle": Format("Moodle", "xml", as_moodle), "qti": Format("Canvas", "zip", as_qti)}


def as_json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, allow_nan=False) + "\n"
