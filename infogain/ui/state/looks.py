"""How the user is looking at a drawn tree."""

from infogain.ui.state.model import Model

VIEWS = {"grow": "Grow", "predict": "Predict", "test": "Test"}
SIDES = {"plot": "Plot", "ranking": "Ranking", "code": "Code"}


class Look(Model):
    subject: str = ""  # The tree whose nodes these numbers are.
    folds: dict[int, int] = {}  # How many branches to show of a fork.
    picked: int | None = None
    is_all_open: bool = False


class OwnCut(Model):
    """Where the student has dragged the pending cut."""

    place: str
    thresholds: dict[str, float]  # By column. The last was dragged last.
