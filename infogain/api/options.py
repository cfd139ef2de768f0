"""Turns the user's options into Rules. An algorithm is a set of rules, and each single option overrules its own."""

from collections.abc import Collection
from dataclasses import replace
from numbers import Real
from typing import Any

from infogain.core.dataset import Dataset
from infogain.core.rules import ALGORITHMS, CRITERIA, PLAIN, VARIANCE, Rules
from infogain.errors import InputError
from infogain.words import listed, quoted

MISSING_RULES = ("branch", "scaled", "spread", "side")
# Each kind of pruning, with the option that sets how far it goes.
PRUNINGS = {"none": "", "pessimistic": "confidence", "cost-complexity": "alpha", "reduced-error": "validation"}
LIMITS = {"max_depth": "The depth limit", "min_gain": "The least gain", "min_rows": "The least rows", "alpha": "Alpha"}
SCORING = ("algorithm", "criterion", "binary", "missing", "min_rows")
GROWING = (*SCORING, "max_depth", "min_gain", "empty_leaves", "prune", "confidence", "alpha")


def rules_of(**options: Any) -> Rules:
    """An option that is None counts as not given. A pruning's setting, such as alpha, also turns that pruning on."""
    given = {name: value for name, value in options.items() if value is not None}
    rules = ALGORITHMS[_one_of("algorithm", given.pop("algorithm"), ALGORITHMS)] if "algorithm" in given else PLAIN
    for name, known in (("criterion", CRITERIA), ("missing", MISSING_RULES), ("prune", PRUNINGS)):
        if name in given:
            given[name] = _one_of(name, given[name], known)
    for name in LIMITS.keys() & given.keys():
        if not (isinstance(given[name], Real) and 0 <= given[name] < 1e300):
            raise InputError(f"{LIMITS[name]} must be a number, zero or more, not {given[name]!r}.")
    confidence = given.get("confidence", rules.confidence)
    if not (isinstance(confidence, float) and 1e-9 <= confidence <= 0.5):
        raise InputError("The confidence must be above 0 and at most 0.5. C4.5's 25% is 0.25, and less prunes more.")
    for kind, setting in PRUNINGS.items():
        if setting in given and given.setdefault("prune", kind) != kind:
            raise InputError(f"The {setting} is for {kind} pruning, but the pruning is {quoted(given['prune'])}.")
    given.pop("validation", None)
    if "criterion" in given:
        given["criterion"] = CRITERIA[given["criterion"]]
    rules = replace(rules, **given)
    # With no least size, the shares of a spread row would go on being split, ever smaller.
    return replace(rules, min_rows=1) if rules.missing == "spread" and not rules.min_rows else rules


def suited(rules: Rules, data: Dataset) -> Rules:
    """The rules as they apply to this label. A measurement is scored by variance, and never pruned pessimistically."""
    if not data.label.is_number:
        return rules
    return replace(rules, criterion=VARIANCE, prune="none" if rules.prune == "pessimistic" else rules.prune)


def _one_of(name: str, value: object, known: Collection[str]) -> str:
    word = str(value).lower().replace("_", "-")
    word = "gain" if word == "entropy" else word  # That is scikit-learn's name for the criterion.
    if word not in known:
        raise InputError(f"{quoted(value)} is not one of {listed(list(known))}.", name)
    return word
