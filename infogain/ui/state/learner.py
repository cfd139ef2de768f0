"""How the user wants splits picked and trees grown. None leaves an option to the algorithm."""

from dataclasses import replace
from functools import lru_cache
from typing import Annotated

from infogain.api.options import MISSING_RULES, PRUNINGS, SCORING, rules_of
from infogain.core.rules import ALGORITHMS, CRITERIA, PLAIN, Rules
from infogain.ui.state.model import FLAG, Model, one_of, up_to, whole

MOST_DEPTH, MOST_FIGURE = 10**6, 10**15
OF_THE_ALGORITHM = ("criterion", "binary", "missing", "min_rows", "prune")


class Learner(Model):
    algorithm: Annotated[str, one_of(ALGORITHMS)] | None = None
    criterion: Annotated[str, one_of(CRITERIA)] | None = None
    binary: Annotated[bool, FLAG] | None = None
    missing: Annotated[str, one_of(MISSING_RULES)] | None = None
    min_rows: Annotated[float, up_to(MOST_FIGURE)] | None = None
    depth: Annotated[int, whole(MOST_DEPTH)] | None = None
    min_gain: Annotated[float, up_to(MOST_FIGURE)] = 0.0
    empty_leaves: Annotated[bool, FLAG] = False
    prune: Annotated[str, one_of(PRUNINGS)] | None = None
    confidence: Annotated[float, up_to(0.5, least=0.0001)] = PLAIN.confidence
    alpha: Annotated[float, up_to(MOST_FIGURE)] = 0.0
    holdout: Annotated[int, whole()] = 1  # The seed of the held-out rows.

    def turn_to(self, algorithm: str | None) -> None:
        """An algorithm is taken whole, with no option left over from the last one."""
        self.change("algorithm", algorithm or None)
        for name in OF_THE_ALGORITHM:
            setattr(self, name, None)

    def overrule(self, name: str, value: object) -> None:
        """Setting what the algorithm does anyway is no overrule."""
        self.change(name, value)
        if self.growing(None) == self.model_copy(update={name: None}).growing(None):
            self.change(name, None)

    @property
    def scoring(self) -> Rules:
        return _scoring(*(getattr(self, name) for name in SCORING))

    def growing(self, usual_depth: int | None) -> Rules:
        depth, rules = usual_depth if self.depth is None else self.depth, self.scoring
        given = {name: getattr(self, name) for name in ("min_gain", "empty_leaves", "confidence", "alpha")}
        return replaced(rules, max_depth=depth, prune=self.prune or rules.prune, **given)


replaced = lru_cache(maxsize=256)(replace)  # A run asks for the rules dozens of times.


@lru_cache(maxsize=256)
def _scoring(*options: object) -> Rules:
    return rules_of(**dict(zip(SCORING, options, strict=True)))
