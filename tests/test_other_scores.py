"""The checker under the gain ratio, Gini, training error and variance."""

from math import log2

import numpy as np
import pandas as pd
import pytest

from infogain import read_table, score_attributes
from infogain.examples import example_bytes


@pytest.mark.parametrize(
    ("key", "options", "attribute", "right", "slips"),
    [
        ("cars", {"criterion": "gini"}, "Car Type", "0.1625 0.338", {"0.198": "unweighted", "0.620": "entropy"}),
        ("tennis", {"criterion": "gain-ratio"}, "Outlook", "0.156 0.247/1.577", {"0.247": "undivided"}),
        ("tennis", {"criterion": "error"}, "Outlook", "4/14 0.286", {"4": "error_count", "0.714": "accuracy"}),
        ("poll", {"numeric": "y"}, "x2", "0.141", {"0.094": "weighted_variance", "0.143": "sample_variance"}),
    ],
)
def test_right_answers_pass_and_slips_are_named(key, options, attribute, right, slips):
    scores = score_attributes(read_table(example_bytes(key)), **options)
    assert all(scores.check(attribute, answer).correct for answer in right.split())
    assert {answer: scores.check(attribute, answer).slip for answer in slips} == slips
    assert scores.check(attribute, "0.555").is_wrong


def by_hand(frame, criterion, cut):
    """cut rounds every step."""

    def impurity(cells):
        p = [cut(share) for share in cells.value_counts(normalize=True)]
        if criterion == "variance":
            return cut(((cells - cut(cells.mean())) ** 2).map(cut).mean())
        return cut(1 - sum(cut(x * x) for x in p) if criterion == "gini" else -sum(cut(x * cut(log2(x))) for x in p))

    after = sum(cut(cut(len(part) / len(frame)) * impurity(part)) for _, part in frame.y.groupby(frame.a))
    drop = impurity(frame.y) - cut(after)
    return drop / impurity(frame.a) if criterion == "gain-ratio" else drop


@pytest.mark.parametrize("criterion", ["gain-ratio", "gini", "variance"])
@pytest.mark.parametrize("decimals", [3, 4, 12])
def test_rounding_every_step_is_right_and_a_far_answer_is_not(criterion, decimals):
    for seed in range(25):
        draw = np.random.default_rng(seed)
        a = np.r_[0, 1, draw.integers(0, 3, draw.integers(6, 20))]
        y = draw.integers(0, 30 if criterion == "variance" else 2, len(a)) + (a == 0) * draw.integers(0, 2, len(a))
        frame = pd.DataFrame({"a": np.array(list("pqr"))[a], "y": y})
        scores = score_attributes(frame, **{"numeric": "y"} if criterion == "variance" else {"criterion": criterion})
        answer = by_hand(frame, criterion, lambda x: np.floor(x * 10**decimals + 0.5 + 1e-9) / 10**decimals)
        assert scores.check("a", f"{answer:.3f}").correct, seed
        assert not scores.check("a", f"{answer + (0.5 if criterion == 'variance' else 0.0123):.3f}").correct, seed
