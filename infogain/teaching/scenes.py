"""The chapter's questions, in the order of the lecture. A reader alone meets each one on its own page."""

from dataclasses import dataclass
from urllib.parse import parse_qs

Query = dict[str, list[str]]


@dataclass(frozen=True)
class Scene:
    """A link to a page, a question for the room, and its point.

    Each reveal changes some of the link's settings. Two are for the lecture alone: lines= is how much of the working
    is shown, and measure=error draws the training error in the entropy's place.
    """

    title: str
    link: str
    question: str
    point: str
    reveals: tuple[str, ...] = ()

    @property
    def page(self) -> str:
        return self.link.partition("?")[0]

    @property
    def stages(self) -> int:
        """The question, each reveal, and the point."""
        return len(self.reveals) + 2

    def query(self, stage: int) -> Query:
        """A setting that is left blank goes back to its default."""
        query = Query()
        for part in (self.link.partition("?")[2], *self.reveals[:stage]):
            query |= parse_qs(part, keep_blank_values=True)
        return {name: texts for name, texts in query.items() if texts != [""]}


def _asked(*questions: str) -> tuple[str, ...]:
    return tuple("&".join(f"asked={each}" for each in questions[: n + 1]) for n in range(len(questions)))


SHOW = "hide=false"
LINE_BY_LINE = tuple(f"lines={n}" for n in range(1, 6))  # The parent, each child, the weights and the gain.
BLIND = "split?l0=0&l1=4&r0=2&r1=2"

LECTURE = [
    Scene(
        "A tree predicts",
        "?",
        "This tree predicts a day's tennis from its weather. Why does it ask Outlook first?",
        "We need a score for a question, so that a program can pick the best one by itself.",
    ),
    Scene(
        "Counting mistakes is blind",
        f"{BLIND}&measure=error&lines=0",
        "Each group guesses its commonest label. Does this split make fewer mistakes?",
        "One child is now certain, and yet the count of mistakes has not moved. We need a finer measure of doubt.",
        LINE_BY_LINE[:2],
    ),
    Scene(
        "128 students",
        "questions?preset=students&game=1&hide=true",
        "One of 128 students is hidden. How many yes/no questions will find them?",
        "Each halving earns one bit, and seven halvings leave one student. Doubt can be counted in questions.",
        (SHOW, *_asked("1-64", "65-96", "65-80", "65-72", "65-68", "65-66", "65")),
    ),
    Scene(
        "Surprisal and entropy",
        "questions?preset=suspects&game=1&hide=true",
        "Now only seven are suspects, and one is twice as likely. How many on average?",
        "An outcome of probability p takes log₂(1/p) questions. The average of that is the entropy, H.",
        (SHOW, "show=surprisal"),
    ),
    Scene(
        "Two coins",
        "entropy?p=0.4&show=coins&hide=true",
        "Which of these two coins is harder to guess, and which is shorter to write down?",
        "The more even coin holds more doubt, and doubt is what takes room to store.",
        (SHOW,),
    ),
    Scene(
        "The entropy curve",
        "entropy?p=0.4&hide=true",
        "For which mix of two labels is the doubt greatest? Where is there none?",
        "The curve is flat on top and steep at the ends: most of the doubt goes only as a group becomes pure.",
        (SHOW, "p=0.5", "p=0.9", "p=1"),
    ),
    Scene(
        "One split",
        "split?l0=0&l1=4&r0=3&r1=1&lines=0",
        "How much doubt about the label Y goes, once we know an example's side W?",
        "The gain is the parent's entropy less the children's, each weighted by its share of the examples.",
        LINE_BY_LINE,
    ),
    Scene(
        "The gain is not blind",
        f"{BLIND}&hide=true",
        "This split saves no wrong guess. Does it gain anything?",
        "The entropy sees the pure child, where the training error saw nothing.",
        (SHOW,),
    ),
    Scene(
        "Why we weight",
        "split?l0=1&l1=0&r0=49&r1=50&lines=0",
        "One example of a hundred gets a pure child to itself. Is that worth half a bit?",
        "A plain average would say so. Weighted by its size, that child counts for one hundredth.",
        LINE_BY_LINE,
    ),
    Scene(
        "Never negative",
        "split?l0=2&l1=6&r0=5&r1=1",
        "Call out four counts. Can anyone make the gain negative?",
        "The chord between the children lies under the curve. The gain is 0 only if they have the parent's mix.",
        ("l0=1&l1=3&r0=1&r1=3", "show=jensen"),
    ),
    Scene(
        "A child above its parent",
        "split?l0=1&l1=1&r0=8&r1=0&lines=0",
        "Can one child have more entropy than its parent?",
        "Yes, and it is no mistake. Only the children's weighted average cannot rise.",
        LINE_BY_LINE,
    ),
    Scene(
        "One attribute, by hand",
        "scoreboard?example=poll&attribute=x1&lines=0",
        "Eight people answered three questions. How much does x1 tell about y?",
        "An attribute sorts the rows into children, and from there on it is just a split.",
        LINE_BY_LINE,
    ),
    Scene(
        "BestAttribute",
        "scoreboard?example=poll&hide=true",
        "Which of the three answers should a tree ask for first?",
        "BestAttribute scores every attribute, and keeps the most gain. That is also the least doubt left, H(Y|W).",
        (SHOW, "show=board"),
    ),
    Scene(
        "An identifier",
        "scoreboard?example=patients&include=patient&hide=true",
        "Which gains more: a good blood test, or each patient's number?",
        "A number for each row is perfect and useless. The gain ratio divides by the entropy of the branches' sizes.",
        (SHOW, "criterion=gain-ratio"),
    ),
    Scene(
        "Cutting a number",
        "tree?example=leaves&step=0",
        "A number has no branches until it is cut. Where would you cut these leaves?",
        "Only the midpoints between neighbours need trying, and each is scored like any other split.",
        ("step=1", "step=2"),
    ),
    Scene(
        "ID3",
        "tree?example=tennis&side=ranking&step=1&hide=true",
        "Which attribute wins at the outlined node?",
        "ID3 calls BestAttribute again in each child, counting that child's rows alone, until every leaf is pure.",
        ("side=code", SHOW, "step=2&hide=true&side=ranking", SHOW, "step=3&hide=true&side=code", SHOW),
    ),
    Scene(
        "Overfitting",
        "tree?example=noisy&cut_off=3&lines=4",
        "Some of these labels are wrong. Will a deeper tree do better on new rows?",
        "The deep splits fit the noise. The training error goes on falling, while the error on new rows climbs.",
        ("cut_off=7&lines=8", "cut_off=&lines="),
    ),
    Scene(
        "Pruning",
        "tree?example=noisy",
        "How could the tree itself tell which of its forks to give up?",
        "Pruning turns a fork back into a leaf unless it clearly saves errors. C4.5 and CART both end with it.",
        ("prune=pessimistic",),
    ),
]
ALONE = [
    Scene(
        "The gain is mutual",
        "table?preset=rain",
        "Swap the rows and columns. Does rain tell more about cloud, or cloud about rain?",
        "Exactly as much, which is why the gain is also called the mutual information.",
    ),
    Scene(
        "A guided problem",
        "practice?kind=guided",
        "One child here has more entropy than its parent. Can you still get the gain right?",
        "Weight that child by its share like any other, and the gain comes out positive.",
    ),
]
STOPS = [(number, stage) for number, scene in enumerate(LECTURE, start=1) for stage in range(scene.stages)]
