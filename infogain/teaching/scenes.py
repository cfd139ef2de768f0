"""The chapter's questions, in the order of the lecture. A reader alone meets each one on its own page."""

from dataclasses import dataclass
from urllib.parse import parse_qs

from infogain.examples import bundled

Query = dict[str, list[str]]


@dataclass(frozen=True)
class Scene:
    """A link to a page, a question for the room, and its point.

    Each reveal changes some of the link's settings. Two are for the lecture alone: lines= is how much of the working
    is shown, and measure=error draws the training error in the entropy's place. The title is on screen throughout,
    so it gives no answer away.
    """

    title: str
    link: str
    question: str
    point: str
    reveals: tuple[str, ...] = ()
    is_own: bool = False  # Whether an instructor wrote it.

    @property
    def page(self) -> str:
        return self.link.partition("?")[0]

    @property
    def stages(self) -> int:
        """The question, each reveal, and the point if there is one."""
        return 1 + len(self.reveals) + bool(self.point)

    def query(self, stage: int) -> Query:
        """A setting that is left blank goes back to its default."""
        query = Query()
        for part in (self.link.partition("?")[2], *self.reveals[:stage]):
            query |= parse_qs(part, keep_blank_values=True)
        if "example" in query and not self.is_own:
            query["example"] = [*map(bundled, query["example"])]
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
        "Counting mistakes",
        f"{BLIND}&measure=error&lines=0",
        "A parent group is split into two children. Each guesses its commonest label. Fewer mistakes?",
        "One child is now certain, and yet the count of mistakes has not moved. We need a finer measure of doubt.",
        LINE_BY_LINE[:2],
    ),
    Scene(
        "128 students",
        "questions?preset=students&game=1&hide=true",
        "One of 128 students is hidden. How many yes/no questions will find them?",
        "Seven halvings leave one student. So doubt can be counted: each halving of the chances is one bit.",
        (*_asked("1-64", "65-96", "65-80", "65-72", "65-68", "65-66", "65"), SHOW),
    ),
    Scene(
        "Surprisal and entropy",
        "questions?preset=suspects&game=1&hide=true",
        "Seven suspects, and one is twice as likely as each other. How many questions, on average?",
        "Probability p is worth log₂(1/p) bits. The average is the entropy H, and no strategy averages "
        "fewer questions.",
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
        "The curve is flat on top and steep at the ends: most doubt goes only as a group nears one label alone.",
        (SHOW, "p=0.5", "p=0.9", "p=1"),
    ),
    Scene(
        "One split",
        "split?l0=0&l1=4&r0=3&r1=1&lines=0",
        "How much doubt about the label Y goes, once we know which side an example is on?",
        "The gain is the parent's entropy less the children's, each weighted by its share of the examples.",
        LINE_BY_LINE,
    ),
    Scene(
        "Entropy against error",
        f"{BLIND}&hide=true",
        "Guesses are wrong as often after this split as before it. Does it gain anything?",
        "One child has a single label: it is pure. The entropy sees that, and the count of mistakes did not.",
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
        "A negative gain?",
        "split?l0=2&l1=6&r0=5&r1=1",
        "Call out four counts. Can anyone make the gain negative?",
        "No: the line between the children stays under the curve. The gain is 0 only if both have the parent's mix.",
        ("l0=1&l1=3&r0=1&r1=3", "show=jensen", "show=&l0=2&l1=6&r0=5&r1=1"),
    ),
    Scene(
        "A child and its parent",
        "split?l0=1&l1=1&r0=8&r1=0&lines=0",
        "Can one child have more entropy than its parent?",
        "Yes, and it is no mistake. Only the children's weighted average cannot rise.",
        LINE_BY_LINE,
    ),
    Scene(
        "One attribute, by hand",
        "scoreboard?example=poll&attribute=x1&lines=0",
        "A poll of eight people has the answers x1, x2 and x3. How much does x1 tell about the label y?",
        "An attribute sorts the rows into children, and from there on it is just a split.",
        LINE_BY_LINE,
    ),
    Scene(
        "BestAttribute",
        "scoreboard?example=poll&hide=true",
        "To predict the poll's label y, should a tree first ask x1, x2 or x3?",
        "BestAttribute scores every attribute, and keeps the most gain. That is also the least doubt left, H(Y|W).",
        (SHOW, "show=board"),
    ),
    Scene(
        "An identifier",
        "scoreboard?example=patients&include=patient&attribute=blood+test&lines=0",
        "Which gains more: a good blood test, or each patient's number?",
        "A number for each row is perfect and useless. The gain ratio divides by the entropy of the branches' sizes.",
        ("lines=&attribute=", "criterion=gain-ratio"),
    ),
    Scene(
        "Cutting a number",
        "tree?example=leaves&step=0",
        "Oak or maple? A number has no branches until it is cut. Where would you cut?",
        "A cut is scored like any other split. It changes only as it passes an example, so few need trying.",
        ("step=1", "step=2"),
    ),
    Scene(
        "ID3",
        "tree?example=tennis&side=ranking&step=1&hide=true",
        "Which attribute wins at the outlined node?",
        "ID3 calls BestAttribute again in each child, counting that child's rows alone, until every leaf is pure.",
        (
            "side=code",
            f"{SHOW}&side=ranking",
            "side=code",
            "step=2&hide=true&side=ranking",
            SHOW,
            "step=3&hide=true",
            SHOW,
        ),
    ),
    Scene(
        "A deeper tree",
        "tree?example=noisy&cut_off=3&lines=4",
        "Some of these labels are wrong. Will a deeper tree do better on new rows?",
        "No. It overfits: deep splits fit the wrong labels, so the training error falls while the test error climbs.",
        ("cut_off=7&lines=8", "cut_off=&lines="),
    ),
    Scene(
        "A smaller tree",
        "tree?example=noisy",
        "Can we get a small tree back, without looking at the test rows?",
        "Pruning works up from the leaves, and drops each question that does not clearly save training errors.",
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
GIVEN = list(LECTURE)  # The lecture that this server gives. A course may put its own in, before the server starts.


def stops() -> list[tuple[int, int]]:
    """Each scene's number, with each of its stages."""
    return [(number, stage) for number, scene in enumerate(GIVEN, start=1) for stage in range(scene.stages)]
