"""What each page teaches, for a reader alone. It is written in the usual notation, and [terms] lead to the glossary."""

from dataclasses import dataclass

from infogain.teaching.scenes import ALONE, LECTURE, Scene


@dataclass(frozen=True)
class Check:
    question: str
    right: str
    answers: dict[str, str]  # Each with the reason why it is right or wrong.


@dataclass(frozen=True)
class Part:
    """A page after the start page. Its script in pages/ has the name under which it stands in PARTS."""

    title: str
    menu: str
    motto: str  # For its card on the start page.
    intro: str  # It stands above the page's picture, so it names whatever that shows.
    idea: str
    formula: str
    symbols: dict[str, str]
    check: Check
    tries: tuple[str, ...]  # The titles of scenes.

    @property
    def scenes(self) -> list[Scene]:
        return [scene for scene in LECTURE + ALONE if scene.title in self.tries]


OPENING = (
    "Will there be tennis today? We have a table of 14 past days. Each row is an [example]: the weather gives its "
    "[attributes], and Play, yes or no, is its [label]. From them a program grew this [decision tree]. "
    "A mark is one day."
)
FIRST_QUESTION = "But which question should come first?"
ITS_ANSWER = "The one that removes the most doubt about the label. These pages show how to measure that."

PARTS = {
    "questions": Part(
        "Twenty questions",
        "Twenty questions",
        "Count your doubt.",
        "One of these [outcomes] is hidden. Find it with few yes/no questions. "
        "An answer that halves the chances is worth one [bit].",
        "Doubt can be counted in the yes/no questions that it takes to end it. A likely outcome deserves few questions "
        "and a rare one many: the ideal number, which need not be whole, is its [surprisal]. The average surprisal is "
        "the [entropy]. No strategy needs fewer questions on average, and the best needs less than one more.",
        "H = Σ p log₂(1/p)",
        {
            "H": "the entropy, in bits",
            "p": "one outcome's probability",
            "log₂(1/p)": "its surprisal: how many halvings lead from 1 to p",
            "Σ": "add over all the outcomes",
        },
        Check(
            "With 256 students in place of 128, how many questions are needed?",
            "8",
            {
                "7": "Seven answers can tell only 128 students apart.",
                "8": "One more halving brings 256 back to 128. Doubling the outcomes adds one bit.",
                "14": "Doubling the outcomes does not double the questions. One extra question halves them again.",
            },
        ),
        ("128 students", "Surprisal and entropy"),
    ),
    "entropy": Part(
        "The entropy curve",
        "Entropy",
        "Measure it in a group.",
        "In a group of [examples], each has the [label] 0 or 1. "
        "The [entropy] H is your doubt, in [bits], about the label of one drawn at random.",
        "Guess the label of one example, drawn at random from a group. If all have the same label, the group is [pure] "
        "and you cannot be wrong, so its entropy is 0. An even mix is a coin toss, and holds one whole bit.",
        "H(p) = − p log₂(p) − (1 − p) log₂(1 − p)",
        {
            "p, 1 − p": "the fractions labelled 1 and 0",
            "− log₂(p)": "the same as log₂(1/p): the surprisal of a 1",
            "orange, blue": "what the ones and the zeros add to H",
        },
        Check(
            "Which group has the middle entropy?",
            "99 to 1",
            {
                "100 to 0": "That one is pure, so it has the least: exactly 0.",
                "99 to 1": "One stray label brings a little doubt: more than a pure group's, far less than "
                "an even mix's.",
                "50 to 50": "An even mix has the most that two labels can have: 1 bit.",
            },
        ),
        ("The entropy curve",),
    ),
    "split": Part(
        "The split calculator",
        "Split",
        "Remove some of it.",
        "A [parent] group, labelled 0 or 1, is [split] in two. "
        "The [gain] is how far the [entropy] H of the label Y falls. "
        "Can you make it negative?",
        "A question splits a group, the parent, into [children]. Each has an entropy of its own, and we average "
        "them by their [weights], so that a large child counts for more. "
        "The gain is how far that lies below the parent's.",
        "I(Y;W) = H(Y) − H(Y|W)",
        {
            "Y": "an example's label",
            "W": "its side: 1 for left, 0 for right",
            "H(Y)": "the parent's entropy",
            "H(Y|W)": "the children's weighted average. Read | as “once we know”.",
            "I(Y;W)": "the gain",
            "the curve": "each child at its own mix. Their average is on the line between them.",
        },
        Check(
            "What does a gain equal to H(Y) mean?",
            "Every child is pure",
            {
                "The split is useless": "A useless split has a gain of 0: it leaves all of H(Y).",
                "Every child is pure": "Nothing is left of the doubt, so the side tells the label.",
                "The children are of one size": "Their sizes are only the weights. The gain depends on their mixes.",
            },
        ),
        ("Entropy against error", "Why we weight", "A child and its parent"),
    ),
    "table": Part(
        "Any table of counts",
        "Any table",
        "Type in any counts.",
        "Count the examples in each [branch] of a question W, for each [class] of the label Y. "
        "H is an [entropy], and red is the [gain].",
        "Nothing changes with more branches or more classes. Each line of the table is a child, with an entropy and a "
        "[weight]. The bars show the doubt about branch and class together, H(Y,W), taken apart in two ways.",
        "H(Y|W) = Σ P(w) H(Y|W=w)",
        {
            "Σ": "add over the branches: the lines of the table",
            "P(w)": "one branch's share of all the examples",
            "H(Y|W=w)": "the entropy of that branch",
            "H(W)": "the doubt about the branch",
            "H(W|Y)": "what is left of that, once the class is known",
        },
        Check(
            "Every count is doubled. What happens to the gain?",
            "It stays",
            {
                "It doubles": "The gain is in bits for one example, not for all of them together.",
                "It stays": "Only proportions enter the formulas, and doubling changes none.",
                "It grows by a bit": "Doubling the number of classes can add a bit. Doubling the counts adds nothing.",
            },
        ),
        ("The gain is mutual",),
    ),
    "scoreboard": Part(
        "The scoreboard",
        "Scoreboard",
        "Score your own file.",
        "Split the rows on each [attribute], and keep the one with the most [gain]: the largest fall in "
        "the [entropy] H "
        "of the [label].",
        "Each column of a table could be the tree's first question. Sort the rows by it, and its branches are the "
        "children of a split. [BestAttribute] keeps the one whose children, by their [weights], are nearest to [pure]. "
        "The table also has the [training error], and sets an [identifier] aside.",
        "best = the W with the most H(Y) − H(Y|W)",
        {
            "W": "an attribute",
            "H(Y)": "the label's entropy, the same for all",
            "H(Y|W)": "what is left once W is known",
        },
        Check(
            "A column of row numbers makes every branch pure. Is it a good first question?",
            "No",
            {
                "Yes": "Its gain is the highest, but a new row has a new number, for which there is no branch.",
                "No": "It only memorises the table. That is why an identifier is set aside.",
            },
        ),
        ("BestAttribute", "An identifier"),
    ),
    "tree": Part(
        "The tree",
        "Tree",
        "Grow, prune and test.",
        "Each [node] asks about the [attribute] with the most [gain] on its own rows, until a [leaf] can "
        "give the [label].",
        "[ID3] grows a tree by calling [BestAttribute] at the [root], and again in each child, on that "
        "child's rows alone. "
        "It stops at a [pure] node, or when no attribute is left. "
        "A deep tree can learn its table's accidents, or [overfit], and is then [pruned].",
        "gain = H(Y) − H(Y|W), on this node's rows",
        {
            "H(Y)": "the entropy of the label in this node",
            "H(Y|W)": "its children's weighted entropy, if it splits on W",
        },
        Check(
            "A deep split gains more than the root's did. Should it have come first?",
            "Not for that reason",
            {
                "Yes": "It was scored on other rows. At the root, that attribute had its chance and gained less.",
                "Not for that reason": "Gains at two nodes start from different parents, so they cannot be compared.",
            },
        ),
        ("Cutting a number", "ID3", "A deeper tree"),
    ),
    "practice": Part(
        "Practice",
        "Practice",
        "Do it by hand.",
        "Work out each [entropy] and [gain] on paper. If a step goes wrong, we look for the slip.",
        "An exam gives a table of logarithms in place of a calculator. "
        "Count the labels of the parent and of each child, "
        "find each [entropy], average the children by their [weights], and subtract. Three decimals are enough.",
        "H = Σ (k/n) × (log₂ n − log₂ k)",
        {"n": "the size of a group", "k": "how many of them have one label", "Σ": "add over the labels"},
        Check(
            "Your gain comes out negative. What does that show?",
            "A slip",
            {
                "A very bad split": "Even the worst split gains 0.",
                "A slip": "A gain is never negative. Check the order of the subtraction, and then the weights.",
            },
        ),
        ("A guided problem",),
    ),
}
PAGES = ("", *PARTS)  # As they stand in an address.
