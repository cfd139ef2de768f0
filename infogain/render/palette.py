"""One colour means one thing everywhere. All hold on white and on near-black, and no colour is the only cue."""

INK = "#1f2933"  # Text. On a page it follows the theme; in a download it stays dark.
MUTED = "#8593a3"
GRID = "rgba(133,147,163,0.25)"
PARENT = "#76828f"
CHILD = "#2a9d8f"
AVERAGE = "#8a6fd1"
GAIN = "#e0322f"
# Okabe and Ito's colours for colour-blind readers, each with a tint for behind dark text.
CLASSES = [
    ("#2f86c8", "#cde4f6"),
    ("#e69f00", "#fbe3ae"),
    ("#cc79a7", "#f1d5e4"),
    ("#009e73", "#c0e9dc"),
    ("#56b4e9", "#e0f2fc"),
    ("#b5a900", "#f5f1b8"),
]


def class_colour(index: int, tint: bool = False) -> str:
    return CLASSES[index % len(CLASSES)][tint]
