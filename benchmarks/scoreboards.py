"""The scoreboard and the tree beside their peers."""

import json
import re
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

from benchmarks.accuracy import weka
from benchmarks.tables import heading, ms, row, table, timed
from infogain import grow_tree
from infogain.core.rules import ALGORITHMS

ROOT = Path(__file__).parent.parent
PEERS = {"orange": "Orange", "pandas_recipe": "pandas", "scikit_learn": "scikit-learn"}
SHAPES = [
    ("text", 8_000, 22),
    ("floats", 8_000, 22),
    ("mixed", 50_000, 14),
    ("text", 1_000_000, 20),
    ("whole", 1_000_000, 20),
    ("decimals", 1_000_000, 20),
    ("floats", 1_000_000, 20),
    ("text", 2_000, 2_000),
    ("floats", 2_000, 2_000),
    ("classes", 200_000, 8),
]
TREES = [
    ("no options", "floats", 50_000, 6),
    ("no options", "floats", 1_000_000, 3),
    ("no options", "floats", 2_000, None),
    ("no options", "floats", 50_000, None),
    ("id3", "text", 20_000, None),
    ("c4.5", "floats", 20_000, None),
    ("c4.5", "mixed", 20_000, None),
    ("cart", "floats", 20_000, None),
    ("cart", "mixed", 20_000, None),
    ("regression", "floats", 50_000, 6),
    ("regression", "floats", 2_000, None),
]
IN_WEKA = {"id3": "Id3", "c4.5": "J48"}


class Grown(NamedTuple):
    name: str
    seconds: float
    leaves: int
    training_error: float


def _run(contender: str, path: Path) -> dict[str, Any]:
    python = ROOT / ".venv-peers/bin/python" if contender == "orange" else sys.executable
    command = [str(python), "-W", "ignore", "-m", "benchmarks.contenders", contender, str(path)]
    return json.loads(subprocess.check_output(command, cwd=ROOT))


def scoreboards() -> None:
    heading("The scoreboard", "Table", "From", "infogain", "Fastest peer", "Ratio", "Peak MB, ours / Orange")
    for kind, rows, columns in SHAPES:
        for ending in ("feather", "csv"):
            with tempfile.TemporaryDirectory() as folder:
                frame, path = table(kind, rows, columns), Path(folder, f"table.{ending}")
                if ending == "csv":
                    frame.to_csv(path, index=False)
                    if path.stat().st_size > 100 * 2**20:  # Past the limit, so take as many rows as fit.
                        frame = frame[: len(frame) * 100 * 2**20 // path.stat().st_size // 100_000 * 100_000]
                        frame.to_csv(path, index=False)
                else:
                    frame.to_feather(path, chunksize=rows)
                ours, peers = _run("ours", path), {name: _run(name, path) for name in PEERS}
            is_text = np.array([frame[name].dtype.kind not in "if" for name in frame.columns[:-1]])
            for name, peer in peers.items():
                agrees = np.isclose(ours["gains"], peer["gains"], atol=1e-5) | ((name == "orange") & ~is_text)
                assert agrees.all() and np.argmax(ours["gains"]) == np.argmax(peer["gains"]), f"{name} disagrees"
            best = min(peers, key=lambda name: peers[name]["seconds"])
            row(
                f"{len(frame):,} × {columns:,} {kind}",
                "CSV" if ending == "csv" else "DataFrame",
                ms(ours["seconds"]),
                f"{PEERS[best]}, {ms(peers[best]['seconds'])}",
                f"{peers[best]['seconds'] / ours['seconds']:.1f}×",
                f"{ours['megabytes']:,} / {peers['orange']['megabytes']:,}" if rows == 1_000_000 else "",
            )


def _scikit_learn(frame: pd.DataFrame, algorithm: str | None, depth: int | None) -> Grown:
    """It is given float32 arrays, its own format, and a column for each value of a category."""
    x, y = pd.get_dummies(frame.drop(columns="y")).to_numpy(np.float32), frame.y.to_numpy()
    if y.dtype.kind == "f":
        seconds, tree = timed(partial(DecisionTreeRegressor(max_depth=depth).fit, x, y))
        return Grown("scikit-learn", seconds, tree.get_n_leaves(), np.mean((tree.predict(x) - y) ** 2))
    y, criterion = pd.factorize(y)[0], "gini" if algorithm == "cart" else "entropy"
    seconds, tree = timed(partial(DecisionTreeClassifier(criterion=criterion, max_depth=depth).fit, x, y))
    return Grown("scikit-learn", seconds, tree.get_n_leaves(), 1 - tree.score(x, y))


def _weka(frame: pd.DataFrame, learner: str) -> Grown:
    """By Weka's own clock, which leaves out starting Java and reading the file. Leaves with no rows are not counted."""
    with tempfile.TemporaryDirectory() as folder:
        frame.to_csv(path := Path(folder, "table.csv"), index=False)
        reports = [weka(f"weka.classifiers.trees.{learner}", "-t", path, "-no-cv") for _ in range(3)]
    seconds = min(float(re.findall(r"build model: (\S+)", report)[0]) for report in reports)
    leaves = len(re.findall(r"(?m): c\d+(?: \((?!0\.0\)).*)?$", reports[0]))
    wrong = float(re.findall(r"Incorrectly Classified Instances\s+(\S+)", reports[0])[0])
    return Grown(learner, seconds, leaves, wrong / len(frame))


def trees() -> None:
    heading("Trees, on 20 columns", "Algorithm", "Table", "Depth", "infogain", "Peer", "Ratio", "Leaves, ours / peer's")
    for name, kind, rows, depth in TREES:
        frame = table(kind, rows, 20, is_measured=name == "regression")
        algorithm = name if name in ALGORITHMS else None
        seconds, ours = timed(partial(grow_tree, frame, algorithm=algorithm, max_depth=depth))
        peer = _weka(frame, IN_WEKA[name]) if name in IN_WEKA else _scikit_learn(frame, algorithm, depth)
        # J48 prunes otherwise, and scikit-learn cannot group categories, so only the other trees must agree.
        if name == "id3" or (kind == "floats" and name != "c4.5"):
            assert abs(ours.training_error - peer.training_error) < 1e-3, "the trees disagree"
        times = ms(seconds), f"{peer.name}, {ms(peer.seconds)}", f"{peer.seconds / seconds:.2g}×"
        row(name, f"{rows:,} {kind}", depth or "fully grown", *times, f"{len(ours.tree.leaves):,} / {peer.leaves:,}")
