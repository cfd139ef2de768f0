"""Twenty questions: strategies that pin an outcome down with yes/no answers."""

import heapq
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from infogain.teaching.chance import binary_entropy, entropy, probabilities, surprisal
from infogain.teaching.outcomes import outcomes_words
from infogain.words import brief, figure, fixed

MOST_DRAWN = 7  # A strategy for more outcomes is drawn in part.


class Knot(NamedTuple):
    """A node in a drawing of questions."""

    outcomes: Collection[int]
    chance: float
    asked: Collection[int] = ()
    parent: int = 0
    answer: str = ""
    is_out: bool = False  # Whether an answer has ruled it out.


@dataclass(frozen=True, eq=False)
class Strategy:
    """A tree of questions. Outcome i is node i, and question j is node len(p) + j."""

    p: np.ndarray
    questions: list[tuple[int, int]]  # The nodes that yes and no lead to. The last is asked first.

    @property
    def root(self) -> int:
        return len(self.p) + len(self.questions) - 1 if self.questions else int(self.p.argmax())

    @cached_property
    def lengths(self) -> np.ndarray:
        """How many questions each outcome takes."""
        depth = [0] * (len(self.p) + len(self.questions))
        for node, (yes, no) in reversed(list(enumerate(self.questions, start=len(self.p)))):
            depth[yes] = depth[no] = depth[node] + 1
        return np.array(depth[: len(self.p)])

    @property
    def average(self) -> float:
        """L, the expected number of questions."""
        return float(self.p @ self.lengths)

    def answers(self, node: int) -> tuple[int, ...]:
        """The nodes that yes and no lead to; none for an outcome."""
        return self.questions[node - len(self.p)] if node >= len(self.p) else ()

    def outcomes(self, node: int) -> list[int]:
        """The outcomes that are still possible at a node."""
        below = [node]
        for each in below:
            below += self.answers(each)
        return sorted(each for each in below if each < len(self.p))

    def knots(self, secret: int | None = None) -> list[Knot]:
        """All of a small strategy. Of a large one, the way to the secret if that is given, or else its top."""
        knots, waiting, is_small = list[Knot](), [(self.root, 0, "")], len(self.questions) < MOST_DRAWN
        for index, (node, parent, answer) in enumerate(waiting):
            outcomes = self.outcomes(node)
            is_out = secret is not None and secret not in outcomes
            answers = self.answers(node) if is_small or (index < 3 if secret is None else not is_out) else ()
            asked = self.outcomes(answers[0]) if answers else ()
            knots.append(Knot(outcomes, self.p[outcomes].sum(), asked, parent, answer, is_out))
            waiting += [(child, index, word) for child, word in zip(answers, ("yes", "no"), strict=False)]
        return knots


def best_strategy(weights: ArrayLike) -> Strategy:
    """The strategy with the fewest questions on average. It is Huffman's: the two least likely groups part last.

    >>> best_strategy([4, 2, 1, 1]).average
    1.75
    """
    p = probabilities(weights)
    groups = sorted((chance, node) for node, chance in enumerate(p.tolist()) if chance > 0)
    questions: list[tuple[int, int]] = []
    while len(groups) > 1:
        (p_yes, yes), (p_no, no) = heapq.heappop(groups), heapq.heappop(groups)
        heapq.heappush(groups, (p_yes + p_no, len(p) + len(questions)))
        questions.append((yes, no))
    return Strategy(p, questions)


def _likeliest_first(weights: ArrayLike) -> np.ndarray:
    p = probabilities(weights)
    return np.sort(p[p > 0])[::-1]


def one_at_a_time(weights: ArrayLike) -> float:
    """The average number of questions when each names one outcome, likeliest first."""
    p = _likeliest_first(weights)
    return float(p @ np.minimum(np.arange(1, len(p) + 1), len(p) - 1))


def half_way(p: np.ndarray) -> int:
    """How many of the first outcomes come nearest to half of the probability."""
    return int(np.abs(2 * p.cumsum()[:-1] - p.sum()).argmin()) + 1


def halving(weights: ArrayLike) -> float:
    """The average number of questions when each cuts the sorted list as evenly as it can."""
    groups, average = [_likeliest_first(weights)], 0.0
    for p in groups:
        if len(p) > 1:
            cut = half_way(p)
            groups += [p[:cut], p[cut:]]
            average += p.sum()
    return float(average)


def best_chance(weights: ArrayLike, questions: int) -> float:
    """The best chance of winning with so many questions, whose answers tell 2^k outcomes apart."""
    return min(float(_likeliest_first(weights)[: 2**questions].sum()), 1.0)


def chance_text(x: float) -> str:
    """A probability as a fraction if it is a simple one, and else as a decimal."""
    near = Fraction(x).limit_denominator(1000)
    return str(near) if abs(near - x) < 1e-12 else brief(x)


def average_surprisal(p: np.ndarray) -> str:
    """The sum for the entropy, with like outcomes taken together.

    >>> average_surprisal(probabilities([2, 1, 1, 1, 1, 1, 1]))
    'H = 1/4 × 2 + 6 × 1/8 × 3 = 11/4 = 2.750 bits'
    """
    groups = [*zip(*np.unique(p[p > 0], return_counts=True), strict=True)][::-1]
    terms = [f"{n:,} × " * bool(n > 1) + f"{chance_text(x)} × {figure(surprisal(x))}" for x, n in groups[:4]]
    exact = [text] if "/" in (text := chance_text(entropy(p))) else []
    return " = ".join(["H", " + ".join(terms + ["…"] * (len(groups) > 4)), *exact, f"{fixed(entropy(p))} bits"])


@dataclass(frozen=True)
class Turn:
    asked: frozenset[int]
    yes: bool
    chance: float  # Of the answer that came.

    @property
    def worth(self) -> float:
        """The bits to expect from the question: the entropy of its answer."""
        return _bits_of(self.chance)[0]

    @property
    def learnt(self) -> float:
        """The bits that this answer gave: its surprisal."""
        return _bits_of(self.chance)[1]


@lru_cache(maxsize=10_000)  # A page replays its whole game at each question.
def _bits_of(chance: float) -> tuple[float, float]:
    return binary_entropy(chance), surprisal(chance)


class Preview(NamedTuple):
    """How a question would part the chances, in words."""

    question: str
    worth: str = ""
    chance: float = 0.0  # The chance of a yes.
    yes: str = ""
    no: str = ""


def _preview(question: str, chance: float, worth: float, hide: bool) -> Preview:
    bits = "" if hide else f"worth {fixed(worth)} bits"
    return Preview(question, bits, round(chance, 4), f"yes {chance:.1%}", f"no {1 - chance:.1%}")


class Game:
    """One hidden outcome, drawn by its weight, and the questions asked so far."""

    def __init__(self, weights: ArrayLike, seed: int) -> None:
        self.p = probabilities(weights)
        self.secret = int(np.random.default_rng(seed).choice(len(self.p), p=self.p))
        self.stages = [frozenset(np.flatnonzero(self.p).tolist())]  # The candidates at first, and after each answer.
        self.turns: list[Turn] = []

    @property
    def candidates(self) -> frozenset[int]:
        return self.stages[-1]

    @property
    def won(self) -> bool:
        return len(self.candidates) == 1

    @property
    def entropy(self) -> float:
        """The doubt that is left."""
        return entropy(self.p[list(self.candidates)])

    def chance(self, outcomes: Iterable[int]) -> float:
        """The probability of some of the candidates, given the answers so far."""
        return min(self.p[sorted(outcomes)].sum() / self.p[sorted(self.candidates)].sum(), 1)

    def ask(self, outcomes: frozenset[int]) -> None:
        """Is it one of these?"""
        asked, yes = outcomes & self.candidates, self.secret in outcomes
        left = asked if yes else self.candidates - asked
        self.turns.append(Turn(asked, yes, self.chance(left)))
        self.stages.append(left)

    def preview(self, outcomes: Collection[int], hide: bool) -> Preview:
        chance = self.chance(outcomes)
        return _preview(f"Is it {outcomes_words(outcomes)}?", chance, binary_entropy(chance), hide)

    def previews(self, up_to: bool, hide: bool) -> dict[int, Preview]:
        """For each candidate, the preview of "is it this one?" or of "is it this one or lower?"."""
        candidates = sorted(self.candidates)
        p = probabilities(self.p[candidates])
        chances = (p.cumsum() if up_to else p).clip(max=1)
        figures = zip(candidates, chances.tolist(), binary_entropy(chances).tolist(), strict=True)
        return {
            i: _preview(f"Is it {i + 1}{' or lower' * up_to}?", chance, worth, hide) for i, chance, worth in figures
        }

    def knots(self) -> list[Knot]:
        """The questions so far, each with both of its answers."""
        knots, at = [Knot(self.stages[0], 1)], 0
        for turn, before in zip(self.turns, self.stages, strict=False):
            knots[at] = knots[at]._replace(asked=turn.asked)
            for is_yes, outcomes in ((True, turn.asked), (False, before - turn.asked)):
                answer = "yes" if is_yes else "no"
                knots.append(Knot(outcomes, self.p[list(outcomes)].sum(), (), at, answer, is_yes != turn.yes))
            at = len(knots) - 1 - turn.yes
        return knots
