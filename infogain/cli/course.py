"""An instructor's folder: tables to offer, and perhaps a lecture. It is read once, before the server starts."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from textwrap import shorten
from typing import cast
from urllib.parse import urlsplit

from infogain import examples
from infogain.errors import InputError
from infogain.examples import Example
from infogain.reading.choices import Choices
from infogain.reading.encodings import as_utf8, detect
from infogain.reading.files import contents, read_table
from infogain.render.escape import one_line
from infogain.teaching.chapter import PAGES, PARTS
from infogain.teaching.practice import problem_of
from infogain.teaching.scenes import GIVEN, SHOW, Scene
from infogain.ui.state import address
from infogain.ui.state.open_table import OWN
from infogain.words import counted, listed, quoted

LECTURE_FILE = "lecture.txt"
ENDINGS = (".csv", ".tsv", ".tab", ".txt", ".data", ".arff", ".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
NO_TABLES = ("readme", "license", "licence")


def open_course(folder: str) -> str:
    """Offer the folder's tables as examples, and its lecture as the lecture. Returns a sentence on what was found."""
    try:
        root = Path(folder).resolve(strict=True)
        # A dot hides a file, and a spreadsheet program marks its lock with a tilde.
        paths = sorted(path for path in root.iterdir() if not path.name.startswith((".", "~$")))
    except (OSError, RuntimeError) as error:
        raise InputError(
            f"Cannot open the course folder {quoted(folder, 200)}: {getattr(error, 'strerror', error)}."
        ) from None
    lecture = next((path for path in paths if path.name.lower() == LECTURE_FILE), None)
    files = [p for p in paths if p.suffix.lower() in ENDINGS and p.stem.lower() not in NO_TABLES and p != lecture]
    if not (files or lecture):
        raise InputError(
            f"The course folder {quoted(folder, 200)} has no table, such as a CSV file, and no {LECTURE_FILE}."
        )
    tables, guesses = dict[str, Example](), list[str]()
    for path in files:
        with _naming(path.name):
            title = unicodedata.normalize("NFC", path.stem)
            if (key := title.lower()) in (*tables, *OWN) or key.startswith(examples.STEPPED_ASIDE):
                raise InputError(f"Another table already goes by {quoted(key)}. Rename the file.")
            Choices().guess(table := read_table(data := _bytes(path, root)))
            guesses += [f"{quoted(path.name)} as {note.detail}" for note in table.notes if note.kind == "encoding"]
            tables[key] = Example(title, "One of this course's own tables.", make=partial(bytes, data))
    examples.offer(tables)
    found = [counted(len(tables), "table") + f" ({listed([*map(quoted, tables)], most=12)})" * bool(tables)]
    if lecture:
        GIVEN[:] = _scenes(lecture, root)
        found.append(f"a lecture of {counted(len(GIVEN), 'scene')}")
    rest = [quoted(path.name) for path in paths if path not in (*files, lecture)]
    guess = f" By a guess, it reads {listed(guesses)}: if letters come out wrong, save as UTF-8." * bool(guesses)
    return one_line(f"The course has {listed(found)}." + f" Passed over: {listed(rest)}." * bool(rest) + guess)


@contextmanager
def _naming(place: str) -> Iterator[None]:
    """Put the place in front of any InputError. Its remedy is dropped: serving takes no options for reading."""
    try:
        yield
    except InputError as error:
        raise InputError(f"In the course folder, {place}: {error.cause}") from None


def _bytes(path: Path, root: Path) -> bytes:
    if not path.is_file():
        raise InputError("It is not a file that can be read.")
    if not path.resolve().is_relative_to(root):
        raise InputError("It is a link to a file outside the folder. Copy that file in.")
    return cast(bytes, contents(path))


def _scenes(path: Path, root: Path) -> list[Scene]:
    with _naming(path.name):
        data = _bytes(path, root)
        lines = [line.strip() for line in as_utf8(data, detect(data)).decode().splitlines()]
        if not (numbered := [(n, line) for n, line in enumerate(lines, start=1) if line and line[0] != "#"]):
            raise InputError("It has no scene. Give each a line, with a link and then a caption.")
    scenes = []
    for number, line in numbered:
        with _naming(f"{path.name}, line {number}"):
            scenes.append(_scene(line))
    return scenes


def _scene(line: str) -> Scene:
    """The scene of one line of the lecture, which is "LINK CAPTION" or "LINK CAPTION | POINT"."""
    link, _, words = re.sub(r"\s+", " ", line).partition(" ")
    caption, _, point = words.removeprefix("| ").partition(" | ")
    try:
        parts = urlsplit(link)
    except ValueError:
        parts = urlsplit("")
    page = parts.path.rpartition("/")[2]  # The link may have been copied whole from a server under a sub-path.
    if page not in PARTS and (page or not parts.path):
        pages = listed([f"/{name}" for name in PAGES], most=10)
        raise InputError(f"{quoted(link)} is not a link to a page. A line begins with one of {pages}.")
    if not caption:
        raise InputError("The link has no caption. Put one after it, on the same line.")
    title = shorten(caption, 40, placeholder="…") if " " in caption[:40] else caption[:40]
    scene = Scene(title, f"{page}?{parts.query}", caption, point, is_own=True)
    try:
        visit = address.check(page, scene.query(0))
    except InputError as error:
        raise InputError(f"{error.cause} The link ends at its first space, so write any space in it as +.") from None
    if visit.practice.is_on_table:
        problem_of(visit.practice.kind, visit.practice.seed, data=visit.tables.data)
    elif visit.tables.example:
        visit.tables.board()
    return replace(scene, reveals=(SHOW,) * visit.display.hide)
