"""The pruning in words, and the working of each comparison."""

from typing import NamedTuple

from infogain.core.columns import Rows
from infogain.core.measures import error
from infogain.core.prune import Comparison, z_score
from infogain.teaching.criteria import STYLES
from infogain.teaching.document import Block, Formula, Grid
from infogain.teaching.learning import Learnt
from infogain.teaching.tree_sentences import condition, says
from infogain.teaching.working import bare, result_text
from infogain.words import amount, counted, figure, fixed, plain

MOST_CHILDREN = 8


class Terms(NamedTuple):
    setting: str
    cost: str
    rule: str
    formula: str = ""


def terms_of(learnt: Learnt) -> Terms:
    rules = learnt.grown.rules
    if learnt.validation:
        rows = "held-out" if learnt.is_held_out else "validation"
        return Terms(
            f"on {counted(learnt.validation.times.sum(), f'{rows} row')}",
            f"{rows} {'squared error' if learnt.grown.data.label.is_number else 'errors'}",
            "A fork stays if it does better than a leaf in its place, on rows that it was not grown on.",
        )
    if rules.prune == "pessimistic":
        has_toll = rules.cut_toll and any(column.is_number for column in learnt.grown.asked)
        return Terms(
            confidence := f"at {rules.confidence * 100:g}%",
            "feared errors",
            f"A leaf's feared errors are its rows times the upper limit of its error rate, {confidence} confidence. "
            "A fork stays if it saves more than 0.1 of them."
            + " A cut must also gain its toll, log₂(cuts tried) ÷ rows, which luck alone would give."
            * has_toll,
            "For n rows and no errors, the limit is 1 − c^(1/n), where c is the confidence. For e errors it is "
            "(f + z²/(2n) + z × sqrt(f(1 − f)/n + z²/(4n²))) ÷ (1 + z²/n), where f = (e + 0.5)/n and "
            f"z = {z_score(rules.confidence):.4f}.",
        )
    return Terms(
        f"at alpha {plain(rules.alpha)}",
        "cost",
        f"A leaf costs its share of the rows times its {STYLES[rules.criterion].impurity}, plus {plain(rules.alpha)}. "
        "A fork stays if its leaves together cost less than one leaf.",
    )


def pruning_sentences(learnt: Learnt) -> list[str]:
    """One, if there was any pruning."""
    before, after = len(learnt.grown.leaves), len(learnt.tree.leaves)
    deed = f"cut {before:,} leaves to {after:,}" if after < before else "kept every fork"
    kind = learnt.grown.rules.prune.capitalize()
    return [f"{kind} pruning, {terms_of(learnt).setting}, {deed}."] if learnt.comparisons else []


def comparison_sentence(learnt: Learnt, each: Comparison) -> str:
    tree, cost = learnt.grown, terms_of(learnt).cost.capitalize()
    deed = f"Prune it, to a leaf that says {says(tree, tree.nodes[each.node])}" if each.is_pruned else "Keep the fork"
    gain = fixed(tree.nodes[each.node].gain or 0)
    toll = "" if each.toll is None else f" But its cut gains {gain} bits, under its toll of {fixed(each.toll)}."
    return f"{cost}: {figure(each.as_leaf)} as a leaf, {figure(each.as_fork)} as a fork.{toll} {deed}."


def validation_rows(learnt: Learnt, fork: int) -> dict[int, Rows]:
    """Those that reach a fork, and each of its children."""
    tree, data = learnt.grown, learnt.validation
    along = [*tree.path(fork), *tree.children[fork].values()]
    return {visit.node: visit.rows for visit in tree.route(data.columns, data.rows, along)} if data else {}


def pruning_working(learnt: Learnt, each: Comparison) -> list[Block]:
    """The fork as one leaf, and then each of its branches."""
    tree, rules = learnt.grown, learnt.grown.rules
    forks = {other.node for other in learnt.comparisons if not other.is_pruned} - {each.node}
    arrived = {node: rows.size for node, rows in validation_rows(learnt, each.node).items()}

    def line(name: str, index: int, cost: float) -> list[str]:
        node = tree.nodes[index]
        size = amount(arrived.get(index, 0) if learnt.validation else node.summary.size)
        if index in forks:
            return [name, size, "(a fork)", figure(cost)]
        mistakes, impurity = node.summary.size * node.summary.impurity(error), rules.criterion.impurity
        own = amount(mistakes) if rules.prune == "pessimistic" else figure(node.summary.impurity(impurity))
        return [name, size, says(tree, node) if learnt.validation else own, figure(cost)]

    basis = "errors" if rules.prune == "pessimistic" else STYLES[rules.criterion].impurity
    header = ["", "Rows", "Says" if learnt.validation else basis.capitalize(), terms_of(learnt).cost.capitalize()]
    children = list(zip(tree.children[each.node].values(), each.children, strict=True))[:MOST_CHILDREN]
    rows = [line("One leaf", each.node, each.as_leaf)]
    rows += [line(condition(tree, tree.nodes[child]), child, cost) for child, cost in children]
    terms = [bare(cost) for _, cost in children] + ["…"] * (len(each.children) > MOST_CHILDREN)
    if (stranded := each.as_fork - sum(each.children)) > 0:
        rows.append(["No branch", "", says(tree, tree.nodes[each.node]), figure(stranded)])
        terms.append(bare(stranded))
    result = result_text(sum(float(bare(cost)) for cost in (*each.children, stranded)), each.as_fork, bare)
    bold = [0] if each.is_pruned else list(range(1, len(rows)))
    return [Grid(header, rows, bold), "As a fork, add up its branches:", Formula(f"{' + '.join(terms)} {result}")]
