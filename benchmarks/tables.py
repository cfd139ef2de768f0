"""Made-up tables of each shape, and a clock. Orange's environment imports this too."""

import time
from collections.abc import Callable

import numpy as np
import pandas as pd

WORDS = np.array(["red", "green", "blue", "amber", "teal", "grey", "pink", "brown"])


def table(kind: str, rows: int, columns: int, seed: int = 0, is_measured: bool = False) -> pd.DataFrame:
    """The label y depends most on a0, a little on a1, and on noise."""
    draw = np.random.default_rng(seed)
    x = draw.normal(size=(columns, rows))
    signal = x[0] + 0.5 * x[1] + draw.normal(size=rows)
    classes = 100 if kind == "classes" else 2
    cells = {}
    for i, column in enumerate(x):
        band = np.clip(column * 1.5 + 4, 0, 7).astype(int)
        own = kind if kind in ("text", "whole", "floats", "decimals") else ("text", "whole", "text", "floats")[i % 4]
        cells[f"a{i}"] = (
            WORDS[band] if own == "text" else band if own == "whole" else column.round(2 if own == "decimals" else 6)
        )
    if kind == "classes":
        cells["name"] = np.char.add("p", draw.permutation(rows).astype(str))
    labels = np.searchsorted(np.quantile(signal, np.arange(1, classes) / classes), signal)
    return pd.DataFrame(cells | {"y": signal if is_measured else np.array([f"c{i}" for i in range(classes)])[labels]})


def timed[T](work: Callable[[], T], budget: float = 1.5) -> tuple[float, T]:
    """The least seconds over up to 15 runs, or as many as fit the budget, and the result."""
    times: list[float] = []
    while len(times) < 15 and sum(times) < budget:
        start = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - start)
    return min(times), result


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(title: str, *names: str) -> None:
    print(f"\n## {title}\n")
    row(*names)
    row(*["---"] * len(names))


def ms(seconds: float) -> str:
    return f"{seconds * 1000:,.{0 if seconds > 0.02 else 1}f} ms"
