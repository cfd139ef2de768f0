"""The scoreboard and the tree beside their peers."""

import json
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.tree import DecisionTreeClassifier

from benchmarks.tables import heading, ms, row, table, timed
from infogain import grow_tree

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


def trees() -> None:
    heading("Trees, on 20 columns of floats", "Rows", "Depth", "infogain", "scikit-learn", "Ratio")
    for rows, depth in ((50_000, 6), (1_000_000, 3), (2_000, None), (50_000, None)):
        frame = table("floats", rows, 20)
        x, y = frame.drop(columns="y").to_numpy(np.float32), (frame.y == "c1").to_numpy()
        ours, tree = timed(partial(grow_tree, frame, max_depth=depth))
        theirs, peer = timed(partial(DecisionTreeClassifier(criterion="entropy", max_depth=depth).fit, x, y))
        assert abs(tree.training_error - (1 - peer.score(x, y))) < 1e-3, "the trees disagree"
        row(f"{rows:,}", depth or "fully grown", ms(ours), ms(theirs), f"{theirs / ours:.1f}×")
