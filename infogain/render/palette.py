"""One colour means one thing everywhere. Each shows on white and on near-black, and no colour is the only cue."""

INK = "#1f2933"  # Text. On a page it follows the theme; in a download it stays dark.
MUTED = "#8593a3"
GRID = "rgba(133,147,163,0.25)"
PARENT = "#76828f"
CHILD = "#2a9d8f"
AVERAGE = "#8a6fd1"
GAIN = "#e0322f"
# Okabe and Ito's colours for colour-blind readers, and two more. Each has a tint for behind dark text.
CLASSES = [
    ("#2f86c8", "#cde4f6"),
    ("#e69f00", "#fbe3ae"),
    ("#009e73", "#c0e9dc"),
    ("#cc79a7", "#f1d5e4"),
    ("#6cc3f0", "#e0f2fc"),
    ("#9a6a3c", "#ead9c7"),
    ("#7563d6", "#dcd7f6"),
    ("#b5b820", "#f5f1b8"),
]
BANDS = ["#5b4bb0", "#2f7fb8", "#22a79b", "#7cc653", "#e3c520"]  # For a measurement's values, from low to high.


def class_colour(index: int, tint: bool = False) -> str:
    return CLASSES[index % len(CLASSES)][tint]


def band_colour(index: int, bands: int) -> str:
    return BANDS[index * (len(BANDS) - 1) // max(bands - 1, 1)]
