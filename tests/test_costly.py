"""Small files that would cost gigabytes or minutes to read carelessly."""

import io
import json
import subprocess
import sys
import zipfile

import openpyxl
import pytest
from test_command import COMMAND, FILES
from test_reading import CELLS, CLEAN, assert_same, score

from infogain import InputError, read_table
from infogain.reading import limits
from infogain.teaching.notes import result_notes

capped = pytest.mark.skipif(sys.platform != "linux", reason="needs ulimit")


def under_caps(*words):
    """2 GB of address space, and a minute of processor time where careless reading would take many."""
    line = ["sh", "-c", 'ulimit -v 2000000; ulimit -t 60; exec "$@"', "sh", *map(str, words)]
    return subprocess.run(line, capture_output=True, text=True)


@capped
@pytest.mark.parametrize(("name", "rows"), [("dashes.csv", 3), ("stray_cell.ods", 4)])
def test_a_costly_file_is_read(name, rows):
    assert json.loads(under_caps(COMMAND, "score", FILES / "costly" / name, "--format", "json").stdout)["rows"] == rows


@capped
@pytest.mark.parametrize(
    ("name", "cause"),
    [("one_long_string.xlsx", "repeated"), ("repeated_rows.ods", "repeated"), ("stray_cell.xls", "stray")],
)
def test_a_costly_file_is_refused_with_its_cause(name, cause):
    done = under_caps(COMMAND, "score", FILES / "costly" / name)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1) and cause in done.stderr


@capped
def test_a_long_run_of_one_character_costs_no_more_than_its_length():
    code = """
import infogain
for run in ("-", " ", ".", "1.", "1 ", "=", "$", "1,"):
    cell = "1" * ("1" in run) + run * (120_000 // len(run)) + "x"
    text = f'a,b,y\\n{cell.replace(",", ";")},"{cell}",y\\np,1.5,y\\nq,2,n\\n'
    print(len(infogain.read_table(text.encode(), header=True)))
"""
    assert under_caps(sys.executable, "-c", code).stdout.split() == ["3"] * 8


@pytest.mark.parametrize("place", ["XFD1048576", "A1048576", "XFD3", "Z60"])
def test_a_stray_cell_is_left_out_with_a_note(place):
    file, book = io.BytesIO(), openpyxl.Workbook()
    for row in CELLS:
        book.active.append(row)
    book.active[place] = "oops"
    book.save(file)
    board = score(file.getvalue())
    assert_same(board, score(CLEAN))
    assert len(board.data.names) == 3 and any("far from the table: “oops”" in note for note in result_notes(board))


def test_whole_rows_after_a_wide_gap_are_kept():
    file, book = io.BytesIO(), openpyxl.Workbook()
    for i, row in enumerate(CELLS):
        for j, cell in enumerate(row):
            book.active.cell(i + 1 + 900_000 * (i > 7), j + 1, cell)
    book.active.merge_cells("A2:A3")
    book.save(file)
    assert_same(score(file.getvalue()), score(CLEAN))


def test_a_workbook_that_unpacks_past_the_limit_is_refused():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * (limits.MOST_BYTES + 1))
    with pytest.raises(InputError, match="Unpacked"):
        read_table(packed.getvalue())
