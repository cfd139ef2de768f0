"""Each fast path, held to the plain way of getting the same result."""

from dataclasses import replace
from itertools import product

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from infogain import InputError, read_table
from infogain.core.best_attribute import best_attribute
from infogain.core.columns import MISSING, Column, Rows
from infogain.core.dataset import Dataset
from infogain.core.fast import bins
from infogain.core.fast.counting import Search
from infogain.core.measures import TOLERANCE
from infogain.core.question import Grouping, Question
from infogain.core.rules import GAIN, GINI, PLAIN, VARIANCE, Rules
from infogain.reading import numbers, runs
from infogain.reading.ranks import ranked

seeds = st.integers(0, 10**6)
SPREADS = {
    "normal": lambda draw, n: draw.normal(size=n),
    "rounded": lambda draw, n: draw.normal(size=n).round(draw.integers(0, 5)),
    "skewed": lambda draw, n: draw.lognormal(0, 30, n),
    "huge and tiny": lambda draw, n: draw.uniform(-1.7, 1.7, n) * 10.0 ** draw.choice([-320, -200, 0, 200, 308], n),
    "clustered": lambda draw, n: draw.choice([-1e9, 3, 1e9], n) + draw.random(n) / 1000,
    "mostly zero": lambda draw, n: draw.normal(size=n) * (draw.random(n) < 0.4),
    "near twins": lambda draw, n: np.where(draw.random(n) < 0.02, 7 + draw.random(n) / 1e9, draw.normal(size=n)),
    "infinite": lambda draw, n: np.where(draw.random(n) < 0.01, np.inf, draw.random(n)) * draw.choice([-1, 1], n),
    "in order": lambda draw, n: np.arange(n) / 4,
}


def some_numbers(draw, rows):
    cells = SPREADS[draw.choice(list(SPREADS))](draw, rows)
    return np.where(draw.random(rows) < draw.choice([0, 0.1, 0.6, 1], p=[0.5, 0.3, 0.15, 0.05]), np.nan, cells)


def assert_ranked(cells):
    (values, codes), is_known = ranked(cells), ~np.isnan(cells)
    distinct, places = np.unique(cells[is_known], return_inverse=True)
    assert values.dtype == float and np.array_equal(values, distinct.astype(float))
    assert np.array_equal(codes[is_known], places) and (codes[~is_known] == MISSING).all()


@settings(max_examples=200)
@given(seeds, st.sampled_from([0, 1, 1_025, 5_000]), st.sampled_from(["f8", "f8", "f4"]))
def test_floats_are_ranked_as_a_plain_sort_ranks_them(seed, rows, kind):
    with np.errstate(over="ignore"):
        cells = some_numbers(np.random.default_rng(seed), rows).astype(kind)
    assert_ranked(cells)


@pytest.mark.parametrize("kind", ["i1", "u1", "i2", "i4", "i8", "u8"])
@pytest.mark.parametrize("span", [0, 127, 128, 255, 1_999, 2**64])
def test_whole_numbers_are_ranked_alike_at_both_ends_of_their_type(kind, span):
    least, most, draw = np.iinfo(kind).min, np.iinfo(kind).max, np.random.default_rng(0)
    for low, high in ((least, min(least + span, most)), (max(most - span, least), most)):
        assert_ranked(draw.integers(low, high, 2_000, kind, endpoint=True))


def some_rows(draw, count=3_000):
    """Three number attributes, a label that follows the first in some way, and rows that may be weighted."""
    columns = [Column(name, *ranked(some_numbers(draw, count)), True) for name in "abc"]
    classes, place = draw.choice([2, 2, 3, 6]), columns[0].codes.argsort().argsort()
    pattern = draw.choice([place * classes // count, place, place // 40, abs(2 * place - count + 1) // 100, place == 9])
    labels = np.where(
        draw.random(count) < draw.choice([0, 0.5, 1]), draw.integers(0, classes, count), pattern % classes
    )
    weights = draw.choice([np.ones(count), np.ones(count), draw.integers(1, 5, count), draw.lognormal(0, 2, count)])
    rows = Rows(np.arange(count), weights * draw.choice([1, 1, 1e-3])).take(draw.random(count) < draw.choice([0.5, 1]))
    return Dataset(Column("y", np.arange(classes), labels.astype(np.int8)), columns), rows


def measured(data, unit=1.0):
    return replace(data, label=replace(data.label, values=(data.label.values + 1000) * unit, is_number=True))


@settings(max_examples=200)
@given(seeds, st.sampled_from([0, 2, 400]), st.sampled_from([GAIN, GAIN, GINI, VARIANCE]))
def test_the_cut_is_the_one_that_trying_every_cut_finds(seed, min_rows, criterion):
    data, rows = some_rows(np.random.default_rng(seed))
    if criterion is VARIANCE:
        data = measured(data, 10.0 ** (seed % 7 * 30 - 90))
    board = best_attribute(data, Rules(criterion, min_rows=min_rows), rows)
    slack = TOLERANCE * rows.size * (board.parent.variance if criterion is VARIANCE else 1)
    for i, column in enumerate(data.attributes):
        known = rows.take(column.codes[rows.numbers] != MISSING)
        present, groups = np.unique(column.codes[known.numbers], return_inverse=True)
        running = data.target.totals(known, groups, len(present)).cumsum(axis=0)
        splits = data.target.split.of(np.stack([running[:-1], running[-1:] - running[:-1]], axis=1))
        is_allowed = splits.sizes.min(axis=1) > min_rows * (1 - 1e-9)
        costs, cut = (
            np.where(is_allowed, splits.average(criterion.impurity) * known.size, np.inf),
            board.candidates.question(i),
        )
        if is_allowed.any():
            best = (costs <= costs.min() + slack).argmax()
            assert [cut.below, cut.above] == column.values[present[best : best + 2]].tolist()
        elif len(present):
            assert cut.below == cut.above == column.values[present[-1]]


@given(seeds, st.sampled_from(["branch", "side"]))
def test_bins_and_sorting_agree_on_the_side_for_missing_cells(seed, missing):
    data, rows = some_rows(np.random.default_rng(seed))
    binned = best_attribute(data, Rules(missing=missing), rows)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(bins, "FEWEST_ROWS", np.inf)
        plain = best_attribute(data, Rules(missing=missing), rows)
    assert all(binned.candidates.question(i) == plain.candidates.question(i) for i in range(3))


def test_bins_leave_few_cuts_to_look_at_even_in_noise():
    draw = np.random.default_rng(0)
    data = Dataset(Column("y", np.arange(2), draw.integers(0, 2, 20_000)), [])
    codes = np.array([draw.permutation(20_000) for _ in range(5)])
    assert len(bins.close_cuts(Search(data, data.rows, PLAIN), codes, 0)[0]) < codes.size / 5


@given(seeds, st.sampled_from(["branch", "scaled", "side"]), st.sampled_from([GINI, GAIN, VARIANCE]), st.booleans())
def test_categories_grouped_together_get_the_first_of_their_own_best_groups(seed, missing, criterion, has_least):
    data, rows = some_rows(draw := np.random.default_rng(seed), 24)
    rules, sizes = Rules(criterion, binary=True, missing=missing, min_rows=3 * has_least), [1, 2, 4, 7, 30]
    columns = [Column(str(n), draw.permutation(n), draw.integers(MISSING, min(n, 6), 24, "i1")) for n in sizes]
    data = replace(measured(data) if criterion is VARIANCE else data, attributes=columns)
    board, target = best_attribute(data, rules, rows), data.target
    for i, column in enumerate(columns):
        codes, question = column.codes[rows.numbers], Question(column)
        values = question.in_order([code for code in set(codes.tolist()) if code != MISSING or missing == "side"])
        if len(values) > 1:
            firsts = np.array([(True, *each[::-1]) for each in product([False, True], repeat=len(values) - 1)][:-1])
            groups = [tuple(tuple(np.compress(side, values).tolist()) for side in (each, ~each)) for each in firsts]
            branches = [Grouping(column, each).branches(column, rows) + 1 for each in groups]
            splits = target.split.of(np.array([target.totals(rows, each, 3)[1:] for each in branches]))
            is_allowed = splits.sizes.min(axis=1) >= rules.min_rows * (1 - 1e-9)
            costs = np.where(is_allowed, splits.average(criterion.impurity), np.inf)
            slack = TOLERANCE * criterion.impurity(splits.parent[0])
            question = Grouping(column, groups[(costs <= costs.min() + slack).argmax()])
        assert board.candidates.question(i) == question
        split = target.split.of(target.totals(rows, question.branches(column, rows) + 1, 31), rules.scaled)
        assert board.scores[i] == pytest.approx(criterion.score(split), abs=1e-12)


@given(seeds, st.sampled_from([1, 41, 42, 63, 64, 127, 6_000]), st.booleans())
def test_a_stack_of_counts_is_each_attributes_own(seed, most, is_measured):
    data, rows = some_rows(draw := np.random.default_rng(seed), 300)
    data = measured(data) if is_measured else data
    branches = draw.integers(MISSING, most, (draw.integers(1, 4), len(rows.numbers)), "i1" if most < 128 else "i2")
    expected = [data.target.totals(rows, line.astype(int) - MISSING, most + 1) for line in branches]
    assert np.array_equal(Search(data, rows, PLAIN).count(branches, most), expected)


@given(st.lists(st.text("01259.,' -−(e)$%", max_size=9), max_size=20), st.sampled_from([None, ".", ","]))
def test_numbers_are_judged_by_their_shapes_as_by_their_digits(words, mark):
    words = pa.array(["7", *words], pa.string())[1:]
    found = numbers.parse_numbers(words, mark)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(numbers, "_matcher", lambda own: lambda p: pc.match_substring_regex(own, p).to_numpy(False))
        np.testing.assert_equal(found, numbers.parse_numbers(words, mark))


ODD_LINES = [
    *["", ",,", " ,\xa0, ", "note", "note,,", "# a, b, c", '# it"s', "%1,2,3", "//,,", '"#",1,p', "#N/A,1,p"],
    *["a,b,y", " a,b,y ", "---,---,---", "Total,99,", '" sum: ",9,9', "u,1", "u,1,p,", "u,1,p,4", '"u,1,p"'],
    *["u, NA, p", 'u, "1,5",p', '"u,v",1,p', '"u""v",1,""', 'u"v,1,p', '"u"v,1,p', "é,1,я", "u,1,p\ru,2,q"],
    *['"u\nv",1,p', '"open,1,p', '"u\n' + "u,1,p\n" * 6 + 'v",1,p', "u,1," + "p" * 140_000],
]


def as_read(data):
    try:
        table = read_table(data)
    except InputError as error:
        return str(error)
    return table.names, table.notes, table.first_rows(len(table), table.names)


@settings(max_examples=150)
@given(seeds, st.sampled_from(",;\t|"), st.sampled_from(["\n", "\r\n", "\r"]))
def test_runs_of_plain_lines_are_read_as_they_are_line_by_line(seed, separator, end):
    draw = np.random.default_rng(seed)
    lines = [f"{draw.choice(['u', 'v', ''])},{draw.integers(9)},{draw.choice(['p', 'q'])}" for _ in range(90)]
    for odd in ["# a comment", *(ODD_LINES[i] for i in draw.integers(len(ODD_LINES), size=2))]:
        lines.insert(draw.choice([draw.integers(len(lines)), len(lines)]), odd)
    lines = [*[["a,b,y"], ["Title", "a,b,y"], []][seed % 3], *lines, *[""] * (seed % 2)]
    data = end.join(lines).replace(",", separator).encode()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(runs, "SHORTEST_RUN", 3)
        found = as_read(data)
        patch.setattr(runs, "SHORTEST_RUN", len(data))
        assert found == as_read(data)


@pytest.mark.parametrize("width", [2, 5_000])
def test_a_comment_sends_only_the_lines_around_it_through_python(width, monkeypatch):
    rows, seen, records = "".join(",".join([f"{i}.5"] * width) + "\n" for i in range(40)), [], runs.records
    monkeypatch.setattr(runs, "records", lambda *a, **k: (seen.append(each) or each for each in records(*a, **k)))
    assert len(read_table(f"{rows}# a comment\n{rows}".encode())) == 80 and len(seen) == 5
