"""What a tree did and why, in a sentence."""

from collections import Counter

from infogain.core.columns import MISSING
from infogain.core.measures import is_best
from infogain.core.question import Cut, Grouping
from infogain.core.target import Vote
from infogain.core.tree import Node, Tree
from infogain.teaching.criteria import fraction
from infogain.teaching.document import Block, Grid
from infogain.teaching.trials import Trial, training_error
from infogain.words import amount, counted, figure, listed, quoted

STOPS = {
    "pure": "all of its rows have one {kind}",
    "depth limit": "it is at the depth limit",
    "no attribute left": "no attribute is left that can part its rows",
    "too few rows": "no split leaves enough rows in two branches",
    "gain too small": "its split would gain less than the least gain",
    "no rows": "no row reaches it, so it takes its parent's word",
    "pruned": "its fork was pruned",
}
MOST_CLASSES = 30


def _prediction_text(tree: Tree, predicted: float) -> str:
    return figure(predicted) if tree.data.label.is_number else tree.data.classes[int(predicted)]


def says(tree: Tree, node: Node) -> str:
    """A node's prediction."""
    return _prediction_text(tree, tree.prediction(node))


def is_tied(tree: Tree, node: Node) -> bool:
    return isinstance(voter := tree.voter(node), Vote) and bool(is_best(voter.estimate).sum() > 1)


def branch_name(tree: Tree, node: Node) -> str | None:
    """The name of the branch that leads to a node."""
    question = None if node.parent is None else tree.nodes[node.parent].question
    return question.name(node.branch) if question else None


def condition(tree: Tree, node: Node) -> str:
    """The answer that leads to a node."""
    question = tree.nodes[node.parent or 0].question
    assert question, "only the root has no fork above it"
    name = question.name(node.branch)
    if isinstance(question, Grouping):
        joint = "in " if len(question.groups[node.branch]) > 1 else "= "
    else:  # A side of a cut, and a bin, hold their own sign.
        is_range = isinstance(question, Cut) or question.column.made_from
        joint = {"<": "", ">": "", "(": "in "}.get(name[0], "= ") if is_range else "= "
    return f"{question.column.name} {'= ' if node.branch == MISSING else joint}{name}"


def place(tree: Tree, index: int) -> str:
    """Where a node is: the answers that lead to it."""
    answers = [condition(tree, tree.nodes[each]) for each in tree.path(index)[1:][-4:]]
    return (("…, " if tree.nodes[index].depth > 4 else "") + ", ".join(answers)) or "the root"


def leaf_sentence(tree: Tree, node: Node) -> str:
    tie = " The vote was a tie, which goes to the class that sorts first." if is_tied(tree, node) else ""
    where = condition(tree, node) if node.parent is not None else "The root"
    why = STOPS[str(node.stop)].format(kind="value" if tree.data.label.is_number else "class")
    return f"{where} is a leaf that says {says(tree, node)}: {why}.{tie}"


def node_sentence(tree: Tree, index: int, is_asked: bool) -> str:
    """All that a node's card shows, for a screen reader or a pointer that rests on it."""
    node, summary = tree.nodes[index], tree.nodes[index].summary
    rows = f"{condition(tree, node) if index else 'The root'}: {counted(summary.size, 'row')}"
    if isinstance(summary, Vote) and summary.size:
        present = summary.counts.nonzero()[0]
        rows += f" ({listed([f'{tree.data.classes[i]}: {amount(summary.counts[i])}' for i in present], most=8)})"
    if node.stop:
        return f"{rows}. A leaf that says {says(tree, node)}."
    return f"{rows}. It asks about {node.question.column.name}." if node.question and is_asked else f"{rows}."


def prediction_sentence(tree: Tree, ends: list[int], predicted: float, value: str | None) -> str:
    """Why an example that ended at these nodes gets its prediction. value is its cell for a fork's attribute."""
    answer = f"The tree predicts {_prediction_text(tree, predicted)}."
    if len(ends) > 1:
        return f"{answer} A missing cell sends it down every branch, so {len(ends):,} leaves are mixed by weight."
    node, where = tree.nodes[ends[0]], place(tree, ends[0])
    voter = tree.voter(node)
    rows = counted(voter.size, "row")
    votes = f"{amount(voter.counts.max())} of {rows}" if isinstance(voter, Vote) else f"the mean of {rows}"
    votes += ", a tie" * is_tied(tree, node)
    if not node.question:
        return f"{answer} The example reaches the leaf at {where} ({votes})."
    cause = f"{quoted(value)} has no branch" if value else "is missing, and no row here was missing it"
    return f"{answer} At {where}, {node.question.column.name} {cause}, so that node decides ({votes})."


def error_text(tree: Tree, error: float) -> str:
    return figure(error) if tree.data.label.is_number else f"{error:.1%}"


def tree_sentence(tree: Tree) -> str:
    wrong = training_error(tree)
    error = (
        f"mean squared error {figure(wrong)}"
        if tree.data.label.is_number
        else f"training error {fraction(wrong, tree.data.rows.size)}"
    )
    return f"{counted(len(tree.leaves), 'leaf', 'leaves')}, depth {tree.depth}, {error}"


def stops_sentence(tree: Tree) -> str:
    stops = Counter(leaf.stop for leaf in tree.leaves)
    return f"Why the leaves stopped: {listed([f'{stop} ({count:,})' for stop, count in stops.items()], most=8)}."


def trial_sentences(trial: Trial) -> list[str]:
    """What a test on unseen rows shows about this tree, and no more."""
    tree, unseen, best, last = trial.tree, trial.unseen, int(trial.unseen.argmin()), trial.tree.depth
    kind, test = "mean squared error" if tree.data.label.is_number else "error", trial.test
    errors = f"{kind} is {error_text(tree, unseen[last])}, and training {kind} {error_text(tree, trial.seen[last])}."
    said = [f"Test {errors}"]
    if test.costs is not None:
        wrong = f"{amount(trial.wrong)} of {counted(test.times.sum(), 'row')}"
        said = [f"It gets {wrong} wrong. With the costs, test {errors}"]
    if best < last:
        how = f"test best, at {error_text(tree, unseen[best])}" if unseen[best] < unseen[last] else "test just as well"
        said.append(f"Cut off at depth {best}, the tree would {how}.")
    if trial.is_overfitted:
        said.append("The deeper splits help only the training rows: they memorise.")
    elif unseen[last] > unseen[best]:
        said.append("That difference could be chance.")
    if any(leaf.stop == "depth limit" for leaf in tree.leaves):
        said.append(f"The depth limit stops it at {last}, so raise the limit to see deeper trees.")
    return said


def depth_grid(trial: Trial, most: int | None = None) -> Grid:
    curves = list(enumerate(zip(trial.seen, trial.unseen, strict=True)))[:most]
    number = figure if trial.tree.data.label.is_number else "{:.4f}".format
    return Grid(
        ["Depth", "Training error", "Test error"], [[str(depth), *map(number, errors)] for depth, errors in curves]
    )


def confusion_blocks(trial: Trial) -> list[Block]:
    if not 0 < len(trial.tree.data.classes) <= MOST_CLASSES:
        return []
    rows = [[f"True {name}", *map(amount, line.values())] for name, line in trial.confusion.items()]
    return [Grid(["Test rows", *(f"Predicted {name}" for name in trial.tree.data.classes)], rows[: 2 * MOST_CLASSES])]
