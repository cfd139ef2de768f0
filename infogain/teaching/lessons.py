"""The courses' cases. Only counts stand here; every figure is computed from them."""

from dataclasses import dataclass
from fractions import Fraction

from infogain.core.split import Split
from infogain.teaching.details import NamedSplit


@dataclass(frozen=True)
class Lesson:
    title: str
    counts: list[list[int]]
    point: str
    branches: tuple[str, ...] = ("left", "right")
    classes: tuple[str, ...] = ("0", "1")
    shows: str = ""  # An extra figure for the calculator to draw: the training "error", or the "plain" average.

    @property
    def named(self) -> NamedSplit:
        return NamedSplit(Split(self.counts), list(self.branches), list(self.classes))


SPLITS = {
    "first": Lesson("A first split", [[0, 4], [3, 1]], "Now try to make the gain negative."),
    "useless": Lesson("A useless split", [[1, 3], [1, 3]], "Knowing the side tells you nothing about the label."),
    "error": Lesson(
        "Training error sees no progress",
        [[0, 4], [2, 2]],
        "The votes get as many examples wrong as before the split, yet the gain sees the pure child.",
        shows="error",
    ),
    "isolate": Lesson("Isolate one point", [[1, 0], [12, 12]], "A pure child of one example earns very little."),
    "weights": Lesson(
        "Why we weight",
        [[1, 0], [49, 50]],
        "A plain average of the children would claim half a bit for moving a single example.",
        shows="plain",
    ),
    "exam": Lesson("The exam trap", [[1, 1], [8, 0]], "A child above its parent is no mistake."),
    "guided": Lesson("The trap again", [[2, 2], [8, 0]], "Work this one out by hand, then check it below."),
    "halves": Lesson("Two fairly pure halves", [[40, 10], [10, 40]], "Compare it with the pure pair."),
    "pair": Lesson("A pure pair", [[2, 0], [48, 50]], "One pure child, and still far behind two fairly pure halves."),
    "blood": Lesson(
        "A blood test",
        [[45, 5], [5, 45]],
        "The test is right nine times in ten, and removes about half of the doubt.",
        ("positive", "negative"),
        ("ill", "well"),
    ),
    "income": Lesson(
        "Income and buying a house",
        [[70, 10], [35, 35], [5, 45]],
        "A split can have any number of branches.",
        ("high", "medium", "low"),
        ("buys", "does not"),
    ),
    "rain": Lesson(
        "Rain and cloud",
        [[24, 1], [25, 50]],
        "The counts are days in a hundred. Rain tells as much about cloud as cloud does about rain.",
        ("rain", "dry"),
        ("cloudy", "clear"),
    ),
    "leaves-8": Lesson(
        "Leaves, cut at 8.0",
        [[2, 0], [2, 3]],
        "The cut at 9.5 makes as many mistakes, and gains less.",
        ("narrow", "wide"),
        ("oak", "maple"),
        shows="error",
    ),
    "leaves-9.5": Lesson(
        "Leaves, cut at 9.5",
        [[3, 1], [1, 2]],
        "The cut at 8.0 makes as many mistakes, and gains more.",
        ("narrow", "wide"),
        ("oak", "maple"),
        shows="error",
    ),
}
TWO_BY_TWO = {key: lesson for key, lesson in SPLITS.items() if len(lesson.counts) == 2}
TABLES = {key: SPLITS[key] for key in ("income", "rain", "blood")}

# A title and the outcomes' weights.
GAMES: dict[str, tuple[str, list[int]]] = {
    "students": ("128 students, all equally likely", [1] * 128),
    "suspects": ("Only 7 of the 128, one twice as likely", [2] + [1] * 6 + [0] * 121),
    "halves": ("1/2, 1/4, 1/8, 1/8", [4, 2, 1, 1]),
    "four": ("4 equally likely", [1] * 4),
    "three": ("3 equally likely", [1] * 3),
    "uneven": ("Weights 15, 7, 6, 6, 5", [15, 7, 6, 6, 5]),
}

LOOKUP_LOGS = range(2, 17)  # An exam's table stops at 10, but a practice problem may have 16 rows.
LOOKUP_FRACTIONS = [Fraction(text) for text in ("1/2", "2/5", "3/8", "1/3", "1/4", "1/5", "1/8", "0")]
TWO_COINS = Fraction(1, 9), Fraction(5, 9)
