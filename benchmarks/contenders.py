"""Each way to get every attribute's gain. Run as a program, it times one of them in a process of its own."""

import json
import resource
import sys
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.tables import timed


def ours(source: pd.DataFrame | Path) -> list[float]:
    from infogain import read_table, score_attributes

    return score_attributes(read_table(source) if isinstance(source, Path) else source).to_frame().gain.tolist()


def _frame(source: pd.DataFrame | Path) -> pd.DataFrame:
    return pd.read_csv(source, engine="pyarrow") if isinstance(source, Path) else source


def orange(source: pd.DataFrame | Path) -> list[float]:
    """It puts numbers into four bins, so only its gains on text are comparable."""
    from Orange.data import ContinuousVariable, DiscreteVariable, Domain, Table
    from Orange.preprocess.score import InfoGain

    frame = _frame(source)
    cells, variables = np.empty(frame.shape, order="F"), []
    for i, (name, column) in enumerate(frame.items()):
        if column.dtype.kind in "if":
            cells[:, i] = column
            variables.append(ContinuousVariable(name))
        else:
            cells[:, i], values = pd.factorize(column)
            variables.append(DiscreteVariable(name, values=values.tolist()))
    return list(InfoGain()(Table.from_numpy(Domain(variables[:-1], variables[-1]), cells[:, :-1], cells[:, -1])))


def pandas_recipe(source: pd.DataFrame | Path) -> list[float]:
    from scipy.special import xlogy

    def mass(counts: np.ndarray) -> np.ndarray:
        return (xlogy(counts.sum(-1), counts.sum(-1)) - xlogy(counts, counts).sum(-1)) / np.log(2)

    frame = _frame(source)
    labels, gains = pd.Series(pd.factorize(frame.y)[0]).astype("category"), []
    for name in frame.columns[:-1]:
        counts = frame.groupby([name, labels], observed=False).size().to_numpy().reshape(-1, len(labels.cat.categories))
        parent = counts.sum(0)
        if frame[name].dtype.kind in "if":
            left = counts.cumsum(0)
            after = (mass(left) + mass(parent - left)).min()
        else:
            after = mass(counts).sum()
        gains.append(float(mass(parent) - after) / len(frame))
    return gains


def scikit_learn(source: pd.DataFrame | Path) -> list[float]:
    from sklearn.metrics import mutual_info_score
    from sklearn.tree import DecisionTreeClassifier

    frame = _frame(source)
    labels, gains = pd.factorize(frame.y)[0], []
    for name in frame.columns[:-1]:
        if frame[name].dtype.kind in "if":
            stump = DecisionTreeClassifier(criterion="entropy", max_depth=1).fit(frame[[name]].to_numpy(), labels).tree_
            gains.append(stump.impurity[0] - stump.impurity[1:] @ stump.n_node_samples[1:] / len(frame))
        else:
            gains.append(mutual_info_score(pd.factorize(frame[name])[0], labels) / np.log(2))
    return gains


def _peak_megabytes() -> int:
    status = Path("/proc/self/status")  # On Linux, getrusage would also count the parent process.
    if status.exists():
        return int(status.read_text().split("VmHWM:")[1].split()[0]) >> 10
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 20


if __name__ == "__main__":
    contender, path = globals()[sys.argv[1]], Path(sys.argv[2])
    contender(pd.DataFrame({"a": [1, 2, 3, 5], "b": list("uvuv"), "y": list("ppqq")}))  # Imports are not timed.
    source = path if path.suffix == ".csv" else pd.read_feather(path)
    first, gains = timed(lambda: contender(source), budget=1e-9)
    megabytes = _peak_megabytes()
    seconds = min(first, timed(lambda: contender(source))[0]) if first < 2 else first
    print(json.dumps({"seconds": seconds, "gains": gains, "megabytes": megabytes}))
