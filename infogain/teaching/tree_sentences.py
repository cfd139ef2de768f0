"""What a tree did and why, in a sentence."""

from collections import Counter

from infogain.core.columns import MISSING
from infogain.core.measures import error, is_best
from infogain.core.prune import Comparison
from infogain.core.question import Cut, Grouping
from infogain.core.target import Vote
from infogain.core.tree import Node, Tree
from infogain.teaching.criteria import STYLES, fraction
from infogain.teaching.document import Block, Formula, Grid
from infogain.teaching.learning import Learnt
from infogain.teaching.trials import Trial, training_error
from infogain.words import amount, counted, figure, listed, plain, quoted

STOPS = {
    "pure": "all of its rows have one {kind}",
    "depth limit": "it is at the depth limit",
    "no attribute left": "no attribute is left that can part its rows",
    "too few rows": "no split leaves enough rows in two branches",
    "gain too small": "its split would gain less than the least gain",
    "cut too weak": "its best cut gains no more than the best of so many cuts would by luck",
    "no rows": "no row reaches it, so it takes its parent's word",
    "pruned": "its fork was pruned",
}
MOST_CHILDREN, MOST_CLASSES = 8, 30


def says(tree: Tree, node: Node) -> str:
    """A node's prediction."""
    return figure(tree.prediction(node)) if tree.data.label.is_number else tree.data.classes[tree.prediction(node)]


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
    is_known, name = node.branch != MISSING, question.name(node.branch)
    if is_known and (isinstance(question, Cut) or (question.column.made_from and name[0] in "<>")):
        return f"{question.column.name} {name}"
    is_set = is_known and (
        len(question.groups[node.branch]) > 1
        if isinstance(question, Grouping)
        else bool(question.column.made_from) and name[0] == "("
    )
    return f"{question.column.name} {'in' if is_set else '='} {name}"


def place(tree: Tree, index: int) -> str:
    """Where a node is: the answers that lead to it."""
    answers = [condition(tree, tree.nodes[each]) for each in tree.path(index)[1:][-4:]]
    return (("…, " if tree.nodes[index].depth > 4 else "") + ", ".join(answers)) or "the root"


def leaf_sentence(tree: Tree, node: Node) -> str:
    tie = " The vote was a tie, which goes to the class that sorts first." if is_tied(tree, node) else ""
    where = condition(tree, node) if node.parent is not None else "The root"
    return f"{where} is a leaf that says {says(tree, node)}: {STOPS[str(node.stop)].format(kind='value' if tree.data.label.is_number else 'class')}.{tie}"


def prediction_sentence(tree: Tree, ends: list[int], predicted: float, value: str | None) -> str:
    """Why an example that ended at these nodes gets its prediction. value is its cell for a fork's attribute."""
    answer = (
        f"The tree predicts {figure(predicted) if tree.data.label.is_number else tree.data.classes[int(predicted)]}."
    )
    if len(ends) > 1:
        return f"{answer} A missing cell sends the example down every branch, and its {len(ends):,} leaves are mixed by weight."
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


def pruning_sentence(learnt: Learnt) -> str:
    if not learnt.comparisons:
        return ""
    rules, before, after = learnt.grown.rules, len(learnt.grown.leaves), len(learnt.tree.leaves)
    rows = (
        counted(learnt.validation.times.sum(), f"{'held-out' if learnt.is_held_out else 'validation'} row")
        if learnt.validation
        else ""
    )
    setting = {
        "pessimistic": f"at {rules.confidence * 100:g}%",
        "cost-complexity": f"at alpha {plain(rules.alpha)}",
    }.get(rules.prune, f"on {rows}")
    deed = f"cut {before:,} leaves to {after:,}" if after < before else "kept every fork"
    return f"{rules.prune.capitalize()} pruning, {setting}, {deed}."


def cost_name(learnt: Learnt) -> str:
    errors = "squared error" if learnt.grown.data.label.is_number else "errors"
    return {"pessimistic": "feared errors", "cost-complexity": "cost"}.get(
        learnt.grown.rules.prune, f"{errors} on unseen rows"
    )


def pruning_rule(learnt: Learnt) -> str:
    rules = learnt.grown.rules
    return {
        "pessimistic": f"A leaf's feared errors are its rows times the upper limit of its error rate, at {rules.confidence * 100:g}% confidence. "
        "A fork stays if it saves more than 0.1 of them.",
        "cost-complexity": f"A leaf costs its share of the rows times its {rules.criterion.impurity.__name__.replace('gini', 'Gini impurity')}, plus alpha. "
        "A fork stays if its leaves cost less together than one leaf in its place.",
        "reduced-error": "A fork stays if it does better than a leaf in its place, on rows that it was not grown on.",
    }[rules.prune]


def comparison_sentence(learnt: Learnt, each: Comparison) -> str:
    tree, name = learnt.grown, cost_name(learnt).capitalize()
    deed = f"Prune it, to a leaf that says {says(tree, tree.nodes[each.node])}" if each.is_pruned else "Keep the fork"
    return f"{name}: {figure(each.as_leaf)} as a leaf, {figure(each.as_fork)} as a fork. {deed}."


def pruning_working(learnt: Learnt, each: Comparison) -> list[Block]:
    """The fork as one leaf, and then each of its branches."""
    tree, rules = learnt.grown, learnt.grown.rules
    measure = "Training errors" if rules.prune == "pessimistic" else STYLES[rules.criterion].symbol.capitalize()

    def line(name: str, index: int, cost: float, is_leaf: bool) -> list[str]:
        node = tree.nodes[index]
        summary = node.summary
        own = (
            summary.size * summary.impurity(error)
            if rules.prune == "pessimistic"
            else summary.impurity(rules.criterion.impurity)
        )
        return [
            name,
            amount(summary.size),
            says(tree, node) if is_leaf else "(a fork that stays)",
            figure(own) * is_leaf,
            figure(cost),
        ]

    kept = {other.node for other in learnt.comparisons if not other.is_pruned}
    children = list(zip(tree.children[each.node].values(), each.children, strict=True))
    rows = [line("One leaf instead", each.node, each.as_leaf, True)]
    rows += [line(condition(tree, tree.nodes[at]), at, cost, at not in kept) for at, cost in children[:MOST_CHILDREN]]
    terms = [figure(cost).replace(",", "") for cost in each.children[:MOST_CHILDREN]]
    is_all = len(children) <= MOST_CHILDREN and sum(each.children) == each.as_fork  # Some rows may find no branch.
    header = ["", "Training rows", "Says", measure, cost_name(learnt).capitalize()]
    if learnt.validation:  # The training rows' impurity plays no part.
        header, *rows = ([*cells[:3], cells[4]] for cells in (header, *rows))
    total = Formula(f"{' + '.join(terms + ['…'] * (not is_all))} = {figure(each.as_fork).replace(',', '')}")
    return [
        Grid(header, rows, [0] if each.is_pruned else list(range(1, len(rows)))),
        "As a fork, add up its branches:",
        total,
    ]


def trial_sentences(trial: Trial) -> list[str]:
    """What a test on unseen rows shows about this tree, and no more."""
    tree, unseen, best, last = trial.tree, trial.unseen, int(trial.unseen.argmin()), trial.tree.depth
    kind = "mean squared error" if tree.data.label.is_number else "error"
    said = [
        f"Test {kind} is {error_text(tree, unseen[last])}, and training {kind} {error_text(tree, trial.seen[last])}."
    ]
    if best < last:
        said.append(f"Cut off at depth {best}, the tree would test best, at {error_text(tree, unseen[best])}.")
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
