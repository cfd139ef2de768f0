"""How each criterion is shown: its unit, its columns on the scoreboard, its working and its checker."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from infogain.core import rules
from infogain.core.best_attribute import Scoreboard
from infogain.core.measures import Impurity, entropy, gini, snap, variance
from infogain.core.split import Split
from infogain.teaching import score_checker as checker
from infogain.teaching import working
from infogain.teaching.checker import Verdict
from infogain.teaching.details import NamedSplit
from infogain.teaching.document import Block
from infogain.teaching.steps import Guide, gain_guide
from infogain.teaching.working import Notation, Way
from infogain.words import amount, figure, fixed

Text = Callable[[float, float], str]  # Writes a figure, given the number of rows.


@dataclass(frozen=True)
class Figure:
    """A column of the scoreboard."""

    title: str
    formula: Callable[[Split], Any]
    text: Text = lambda x, _: fixed(x)

    @property
    def noun(self) -> str:
        """The title, inside a sentence."""
        return self.title.lower().replace("gini", "Gini")


def left_over(impurity: Impurity) -> Callable[[Split], Any]:
    """The children's weighted impurity. Under C4.5's rule, the parent's less the scaled drop."""
    return lambda s: snap(impurity(s.parent) - s.drop(impurity), scale=0) if s.scaled else s.average(impurity)


def fraction(share: float, rows: float) -> str:
    return f"{amount(share * rows, False)}/{amount(rows, False)}"


def four_decimals(x: float, _: float) -> str:
    return fixed(x, 4)


def any_size(x: float, _: float) -> str:
    return figure(x)


@dataclass(frozen=True)
class Style:
    children: str  # The heading over the children's impurities.
    impurity: str  # The name of the impurity that picks cuts and prices leaves.
    symbol: str  # The symbol of the impurity shown for each branch. {h} is the course's letter for the entropy.
    way: Way
    columns: tuple[Figure, ...]
    score: Figure
    of_cuts: Figure  # What the cuts of a number, or the groupings of a category, are compared by.
    working: Callable[[NamedSplit, Notation], list[Block]]
    check: Callable[[NamedSplit, str, Split | None], Verdict]
    asked: str  # What the checker asks for.
    unit: str = ""
    hint: str = ""  # What an axis adds after the score's name.
    guide: Callable[[NamedSplit], Guide] = lambda _: Guide()


GAIN = Figure("Gain", rules.GAIN.score)
RATIO = Figure("Gain ratio", rules.GAIN_RATIO.score)
GINI = Figure("Gini gain", rules.GINI.score, four_decimals)
ERROR = Figure("Training error", rules.ERROR.score, fraction)
REDUCTION = Figure("Variance reduction", rules.VARIANCE.score, any_size)
AVERAGE = Figure("{average}", left_over(entropy))
WEIGHTED_GINI = Figure("Weighted Gini", left_over(gini), four_decimals)
INFORMATION = Figure("Split information", lambda split: split.split_information)

BY_GAIN = Style(
    children="Children's entropies",
    impurity="entropy",
    symbol="{h}",
    way=working.BY_ENTROPY,
    columns=(AVERAGE, GAIN, ERROR),
    score=GAIN,
    of_cuts=GAIN,
    working=working.drop_working,
    check=checker.check_named_gain,
    asked="Your gain, in bits",
    unit=" bits",
    hint=", in bits",
    guide=gain_guide,
)
STYLES = {
    rules.GAIN: BY_GAIN,
    rules.GAIN_RATIO: replace(
        BY_GAIN,
        columns=(AVERAGE, GAIN, INFORMATION, RATIO, ERROR),
        score=RATIO,
        working=working.ratio_working,
        check=checker.check_gain_ratio,
        asked="Your gain ratio",
        unit="",
        hint="",
        guide=lambda named: replace(
            gain_guide(named), last_step="subtract, and divide by the entropy of the branches' sizes"
        ),
    ),
    rules.GINI: Style(
        children="Children's Gini",
        impurity="Gini",
        symbol="Gini",
        way=working.BY_GINI,
        columns=(WEIGHTED_GINI, GINI, ERROR),
        score=GINI,
        of_cuts=WEIGHTED_GINI,
        working=partial(working.drop_working, way=working.BY_GINI),
        check=checker.check_gini,
        asked="Your Gini gain, or the children's weighted Gini",
    ),
    rules.ERROR: Style(
        children=BY_GAIN.children,
        impurity="error rate",
        symbol="{h}",
        way=working.BY_ENTROPY,
        columns=BY_GAIN.columns,
        score=ERROR,
        of_cuts=ERROR,
        working=working.error_working,
        check=checker.check_error,
        asked="Your training error, as a fraction",
        hint=": less is better",
    ),
    rules.VARIANCE: Style(
        children="Children's variances",
        impurity="variance",
        symbol="variance",
        way=working.BY_VARIANCE,
        columns=(Figure("Weighted variance", left_over(variance), any_size), REDUCTION),
        score=REDUCTION,
        of_cuts=REDUCTION,
        working=partial(working.drop_working, way=working.BY_VARIANCE),
        check=checker.check_variance,
        asked="Your variance reduction",
    ),
}


def style_of(board: Scoreboard) -> Style:
    return STYLES[board.rules.criterion]


def score_text(board: Scoreboard, score: float) -> str:
    """A score under the board's criterion, with more digits where three would pass a small one off as none."""
    style = style_of(board)
    text = style.score.text(score, board.rows.size)
    return (f"{score:.1e}" if score and not text.strip("0.") else text) + style.unit
