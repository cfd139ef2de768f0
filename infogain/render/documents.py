"""A document's blocks, printed in each format."""

import html
import re
import unicodedata
from collections.abc import Callable, Sequence
from typing import NamedTuple

from infogain.render import escape
from infogain.teaching.document import Block, Formula, Grid, Heading
from infogain.words import quoted

SYMBOLS = str.maketrans({"−": "-", "×": r"\times", "÷": r"\div", "≈": r"\approx", "…": r"\dots", "|": r"\mid "})
SYMBOLS |= str.maketrans({"²": "^2", "Σ": r"\sum ", "Δ": r"\Delta "})
PREAMBLE = r"""\documentclass{article}
\usepackage[margin=2cm]{geometry}
\usepackage{amsmath,graphicx,longtable,iftex}
\ifPDFTeX\usepackage[T1]{fontenc}\else\usepackage{fontspec}\fi
\setlength{\parindent}{0pt}\setlength{\parskip}{6pt}
\newcommand{\fitted}[1]{\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{#1}}"""
# What pdflatex has no letter for: all but the European Latin alphabets and some punctuation.
BEYOND_PDFLATEX = re.compile("[^\n -~\xa0-ĥĨ-ķĹ-ľŁ-ňŊ-ťŨ-žȘ-ț–—‘’‚“”„†•…‰‹›€™]")
MOST_UNBROKEN = 45  # A table with more rows than a page holds has to be split.


def as_math(formula: str) -> str:
    """One of our own formulas in LaTeX."""
    text = re.sub(r"([\d.]+(?:e[-+]\d+)?)/([\d.]+(?:e[-+]\d+)?)", r"\\tfrac{\1}{\2}", formula)
    text = re.sub(r"(?a)\b(Gain|Ent|IG|Gini|Var|mean)\b", r"\\mathrm{\1}", text)
    return text.replace("log₂", r"\log_2").translate(SYMBOLS)


def as_text(blocks: Sequence[Block]) -> str:
    def write(block: Block) -> str:
        if isinstance(block, Grid):
            return "\n" + _aligned(block) + "\n"
        if isinstance(block, Heading):
            return f"\n{escape.one_line(block.text)}\n{'-' * _width(block.text)}"
        return "    " + block.text.replace("_", "") if isinstance(block, Formula) else escape.one_line(block)

    return "\n".join(map(write, blocks)).strip("\n") + "\n"


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in text)


def _aligned(grid: Grid) -> str:
    rows = [[escape.one_line(cell) for cell in row] for row in (grid.header, *grid.rows)]
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    lines = [
        "  ".join(cell + " " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)) for row in rows
    ]
    return "\n".join(("* " if i in grid.bold else "  ") + line.rstrip() for i, line in enumerate(lines, start=-1))


def _rows(grid: Grid, write: Callable[[str], str], bold: str) -> list[list[str]]:
    """The header and the rows, escaped, with the stressed ones put into the template bold."""
    rows = enumerate([grid.header, *grid.rows], start=-1)
    return [[bold % write(cell) if i in grid.bold and cell else write(cell) for cell in row] for i, row in rows]


def as_markdown(blocks: Sequence[Block]) -> str:
    def write(block: Block) -> str:
        if isinstance(block, Grid):
            header, *rows = _rows(block, escape.markdown, "**%s**")
            return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))
        if isinstance(block, Heading):
            return f"### {escape.markdown(block.text)}"
        return f"$${as_math(block.text)}$$" if isinstance(block, Formula) else escape.markdown(block)

    return "\n\n".join(map(write, blocks)) + "\n"


def as_latex(blocks: Sequence[Block]) -> str:
    def write(block: Block) -> str:
        if isinstance(block, Grid):
            header, *rows = (" & ".join(row) + r" \\" for row in _rows(block, escape.latex, r"\textbf{%s}"))
            is_long = len(rows) > MOST_UNBROKEN
            opening, kind, place = ("{", "longtable", "[l]") if is_long else (r"\fitted{", "tabular", "")
            begin = rf"{opening}\footnotesize\tabcolsep=4pt\begin{{{kind}}}{place}{{{'l' * len(block.header)}}}"
            return "\n".join([begin, header + r" \hline", *rows, rf"\end{{{kind}}}}}"])
        if isinstance(block, Heading):  # \filbreak moves a section to the next page if it does not fit on this one.
            return rf"\filbreak\subsection*{{{escape.latex(block.text)}}}"
        return rf"\quad ${as_math(block.text)}$" if isinstance(block, Formula) else escape.latex(block)

    body = "\n\n".join([r"\begin{document}", *map(write, blocks), r"\end{document}"])
    if not (advice := engine_advice(body)):
        return f"{PREAMBLE}\n{body}\n"
    # XeLaTeX would leave out a letter that its font lacks, and only say so in its log.
    guard = r"\RequireTUTeX\tracinglostchars=3"
    return "\n".join(["% !TEX program = xelatex", f"% {advice}", PREAMBLE, guard, r"%\setmainfont{}", body, ""])


def engine_advice(latex: str) -> str:
    """A sentence on the letters of the text that pdflatex cannot set. Empty if there are none."""
    if not (letters := "".join(dict.fromkeys(BEYOND_PDFLATEX.findall(latex)))):
        return ""
    return f"pdflatex cannot set {quoted(letters, most=8)}. Use xelatex, and name a font that can in \\setmainfont."


class Tags(NamedTuple):
    """The opening tags that set the look of HTML. The defaults rely on the app's style sheet."""

    heading: str = "<p class=heading>"
    formula: str = "<p class=formula>"
    grid: str = "<div class=grid tabindex=0><table>"


APP_TAGS = Tags()


def as_html(blocks: Sequence[Block], tags: Tags = APP_TAGS, column_name: Callable[[str], str] = html.escape) -> str:
    """column_name gives the HTML inside a table's heading cell, and must escape the name itself."""

    def write(block: Block) -> str:
        if isinstance(block, Grid):
            _, *rows = _rows(block, html.escape, "<b>%s</b>")
            head = "".join(
                f'<th scope="col">{column_name(name)}</th>' if name else "<td></td>" for name in block.header
            )
            body = "".join(f"<tr><td>{'</td><td>'.join(row)}</td></tr>" for row in rows)
            return f"{tags.grid}<thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>"
        if isinstance(block, Heading):
            return f"{tags.heading}{html.escape(block.text)}</p>"
        if isinstance(block, Formula):
            text = re.sub(r"_(\d+)", r"<sub>\1</sub>", html.escape(block.text))
            return f"{tags.formula}{text}</p>"
        return f"<p>{html.escape(block)}</p>"

    return "".join(map(write, blocks))
