"""A user's text stays text, in each language that we write."""

import re

NUMBER = re.compile(r"[-+]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:[eE][-+]?\d+)?%?", re.ASCII)
LATEX = str.maketrans(
    {char: "\\" + char for char in "#$%&_{}"}
    | {char: "{" + char + "}" for char in "[]*"}  # These would be read as options of a line break.
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "|": r"\textbar{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}", "`": r"\textasciigrave{}", '"': r"\textquotedbl{}"}
    | {"“": "``", "”": "''", "…": r"\dots{}", "−": "$-$", "≤": r"$\le$", "≥": r"$\ge$", "₂": "$_2$"}
)


def one_line(text: str) -> str:
    """The text without line breaks, and without the control characters that steer a terminal."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]+", " ", text)


def fit_for_xml(text: str) -> str:
    """The text on one line, and without the characters that XML has no way to write."""
    return re.sub("[\ud800-\udfff\ufffe\uffff]", "\ufffd", one_line(text))


def markdown(text: str) -> str:
    text = re.sub(r"([\\`*_\[\]<>#|~$&{}]|:(?=\S)|^[-+=])", r"\\\1", one_line(text))
    return re.sub(r"^(\d+)([.)] )", r"\1\\\2", text)


def latex(text: str) -> str:
    return one_line(text).translate(LATEX).replace("--", "-{}-")


def dot(text: str) -> str:
    """The text as it must stand inside double quotes, where Graphviz also reads HTML entities."""
    return one_line(text).replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;")


def spreadsheet(text: str) -> str:
    """A leading apostrophe keeps a cell from running as a formula."""
    is_risky = text.lstrip().startswith(("=", "+", "-", "@")) or text.startswith(("\t", "\r"))
    return "'" + text if is_risky and not NUMBER.fullmatch(text) else text
