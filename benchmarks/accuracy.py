"""Accuracy and size on unseen rows, beside Weka's J48, on the same folds."""

import re
import subprocess
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.tables import heading, row
from infogain import grow_tree, read_table

WEKA = Path("/usr/share/doc/weka/examples")
FILES = ("breast-cancer", "credit-g", "diabetes", "glass", "ionosphere", "iris", "segment-challenge", "soybean", "vote")
FOLDS = 5
Learner = Callable[[Path, Path], tuple[float, int]]  # The share of test rows that are right, and the leaves.


def weka(*words: object) -> str:
    command = ["java", "-cp", "/usr/share/java/weka.jar", *map(str, words)]
    return subprocess.run(command, capture_output=True, check=True, text=True).stdout


def ours(training: Path, test: Path, **options: object) -> tuple[float, int]:
    """Leaves for empty branches are on, since J48 counts them."""
    table = read_table(training)
    model = grow_tree(table, table.names[-1], test=read_table(test), empty_leaves=True, **options)
    return 1 - float(model.errors().test_error.iloc[-1]), len(model.tree.leaves)


def j48(training: Path, test: Path) -> tuple[float, int]:
    report = weka("weka.classifiers.trees.J48", "-t", training, "-T", test)
    right = re.findall(r"Correctly Classified Instances\s+\S+\s+(\S+)", report)[-1]
    return float(right) / 100, int(re.findall(r"Number of Leaves\s*:\s*(\d+)", report)[0])


LEARNERS: dict[str, Learner] = {
    "J48": j48,
    "No options": ours,
    "c4.5": partial(ours, algorithm="c4.5"),
    "c4.5 at 5%": partial(ours, algorithm="c4.5", confidence=0.05),
    "Gain ratio, pruned at 5%": partial(ours, criterion="gain-ratio", confidence=0.05),
    "cart": partial(ours, algorithm="cart"),
}


def _scores(name: str, folder: Path, seed: int) -> np.ndarray:
    head, body = re.split(r"(?im)^@data.*\n", (WEKA / f"{name}.arff").read_text())
    lines = np.array([line for line in body.splitlines() if line.strip() and not line.startswith("%")])
    folds, results = np.random.default_rng(seed).permutation(len(lines)) % FOLDS, []
    for fold in range(FOLDS):
        training, test = folder / "training.arff", folder / "test.arff"
        for path, own in ((training, folds != fold), (test, folds == fold)):
            path.write_text("\n".join([head, "@data", *lines[own], ""]))
        results.append([learner(training, test) for learner in LEARNERS.values()])
    return np.mean(results, axis=0)


def accuracy(seeds: tuple[int, ...] = (1, 2, 3)) -> None:
    heading("Unseen rows that are right, and leaves", "Table", *LEARNERS)
    with tempfile.TemporaryDirectory() as folder:
        scores = {name: np.mean([_scores(name, Path(folder), seed) for seed in seeds], axis=0) for name in FILES}
    for name, each in (scores | {"**Average**": np.mean([*scores.values()], axis=0)}).items():
        row(name, *(f"{right:.1%}, {leaves:.0f}" for right, leaves in each))
