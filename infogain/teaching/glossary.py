"""The chapter's terms, each defined by terms that come before it, and the courses' three notations."""

from infogain.teaching.document import Grid
from infogain.teaching.working import NOTATIONS

TERMS = {
    "example": "One thing that we know about, such as a day or a patient. It is one row of a table.",
    "label": "What we want to predict about an example. The label Y is one column of the table.",
    "class": "One value that the label can have, such as yes or no.",
    "attribute": "Any other column: something that we may ask about an example. A formula calls it W.",
    "split": "Sorting a group of examples into smaller groups, by their answers to one question.",
    "parent": "The group that is split.",
    "child": "One of the groups that a split makes.",
    "branch": "One answer to a question, and the way to the child that holds the examples with that answer.",
    "decision tree": "Questions that lead one to another, and end in a prediction of the label.",
    "node": "One box of a tree, with the examples that reach it.",
    "root": "The first node, which holds all the examples. A node's depth is how many questions lead to it from there.",
    "fork": "A node that asks a question.",
    "leaf": "A node that asks nothing more. It predicts the commonest class of its examples: their vote.",
    "pure": "Said of a group whose examples all have the same label.",
    "outcome": "One of the ways in which something uncertain can turn out, such as which student was picked.",
    "independent": "Said of two things when knowing one tells nothing about the other.",
    "bit": "What one yes/no answer tells you, when both answers were equally likely.",
    "surprisal": "How many bits an outcome of probability p tells you: log₂(1/p). The rarer it is, the more.",
    "entropy": "The doubt about an outcome or a label: its average surprisal, in bits. It is written H.",
    "weight": "A child's share of its parent's examples.",
    "gain": "The information gain of a split: the parent's entropy, less the children's averaged by their weights.",
    "training error": "The share of the table's own examples that a tree gets wrong.",
    "BestAttribute": "Finding the gain of every attribute, and keeping the first that has the most.",
    "cut": "A question about a number: is it at most this much?",
    "identifier": "A column, such as a name, that differs in nearly every row, and so says nothing about a new one.",
    "gain ratio": "The gain divided by the entropy of the branches' sizes. It marks down many tiny branches.",
    "Gini": "Another measure of a mix: the chance that two draws from a group, with the first put back, "
    "differ in label.",
    "overfit": "To fit the accidents of a table, so that new examples are predicted worse. "
    "Test rows are kept back to see it.",
    "prune": "To turn forks that do not earn their place back into leaves.",
    "ID3": "Quinlan's tree learner of 1986: BestAttribute by gain at every node, with a branch for each value.",
    "C4.5": "ID3's successor. It adds cuts, missing cells, the gain ratio and pruning.",
    "CART": "The tree learner of Breiman and others. It scores by Gini, and every fork has two branches.",
}


# In the third notation the letters stand for other things.
MEANINGS = {"D": "the group of examples, whose labels are counted", "a": "the attribute that parts them"}


def term_of(words: str) -> str:
    """The term that some words of a sentence stand for, whatever ending they have there."""
    return max((term for term in TERMS if words.startswith(term)), key=len)


def notations_grid() -> Grid:
    fields = {"The parent's entropy": "parent", "The children's weighted entropy": "average", "The gain": "gain"}
    rows = [[name, *(getattr(each, field) for each in NOTATIONS.values())] for name, field in fields.items()]
    rows.insert(2, ["The same, written out", "Σ P(w) H(Y|W=w)", "Σ P(x) H(Y|X=x)", "Σ |Dᵛ|/|D| × Ent(Dᵛ)"])
    return Grid(["Courses write it three ways", "Usual here", "Second", "Third"], rows)
