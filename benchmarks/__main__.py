"""python -m benchmarks [PART ...] prints the tables of docs/benchmarks.md."""

import sys

from benchmarks.accuracy import accuracy
from benchmarks.classroom import load, neighbours, redraws
from benchmarks.growth import growth, pages
from benchmarks.scoreboards import scoreboards, trees
from benchmarks.uploads import uploads

ALL = scoreboards, trees, accuracy, load, uploads, neighbours, redraws, pages, growth
PARTS = {part.__name__: part for part in ALL}

if unknown := set(sys.argv[1:]) - set(PARTS):
    sys.exit(f"No such part: {', '.join(unknown)}. The parts are {', '.join(PARTS)}.")
for name in sys.argv[1:] or PARTS:
    PARTS[name]()
