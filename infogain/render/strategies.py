"""A strategy for twenty questions as a Graphviz drawing."""

from infogain.render.palette import class_colour
from infogain.render.trees import dot_opening
from infogain.teaching.outcomes import outcomes_text
from infogain.teaching.twenty_questions import Strategy

MOST_NODES = 15


def strategy_dot(strategy: Strategy) -> str:
    """The first questions. A node that is not drawn out says how many outcomes lie under it."""
    lines, drawn = dot_opening(), [strategy.root]
    for node in drawn:
        outcomes, answers = strategy.outcomes(node), strategy.answers(node)
        if not answers:
            lines.append(f'{node} [label="{outcomes_text(outcomes)}" fillcolor="{class_colour(0, tint=True)}"]')
        elif len(drawn) >= MOST_NODES:
            lines.append(f'{node} [label="{len(outcomes):,} left\\n…" style="filled,rounded,dashed"]')
        else:
            lines.append(f'{node} [label="Is it\\n{outcomes_text(strategy.outcomes(answers[0]), most=3)}?"]')
            lines += [
                f'{node} -> {child} [label=" {word}"]' for child, word in zip(answers, ("yes", "no"), strict=True)
            ]
            drawn += answers
    return "\n".join([*lines, "}"])
