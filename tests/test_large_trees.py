"""A large table's tree is grown as far as it is looked at, in memory that follows its rows."""

import tracemalloc

import numpy as np
import pytest
from visiting import Visit

from benchmarks.tables import table
from benchmarks.uploads import many_classes
from infogain import grow_tree
from infogain.core import grow as growing
from infogain.core.tree import CHECKPOINT
from infogain.teaching.tree_sentences import trial_sentences
from infogain.teaching.trials import Trial
from infogain.ui.state import packing

ROWS = 1_200


def csv(kind="mixed"):
    return table(kind, ROWS, 8).to_csv(index=False).encode()


def uploaded(kind="mixed", **address):
    return Visit("tree", **address).upload(csv(kind))


def shape(nodes):
    return [(node.parent, node.branch, node.summary.size, node.question, node.stop) for node in nodes]


def peak_bytes(work):
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.fixture
def scored(monkeypatch):
    """The nodes at which the learner has run BestAttribute."""
    calls, real = [], growing.best_attribute
    monkeypatch.setattr(growing, "best_attribute", lambda *given: calls.append(given) or real(*given))
    return calls


@pytest.mark.parametrize("kind", ["mixed", "floats"])
def test_the_top_of_a_tree_is_the_start_of_the_whole(kind):
    whole = grow_tree(table(kind, 300, 4), "y").tree
    forks = list(whole.children)
    for splits in (1, 2, 7, len(forks) - 1, len(forks)):
        top = growing.grow(whole.data, whole.rules, splits=splits)
        shown = max(whole.children[forks[splits - 1]].values()) + 1
        assert shape(top.nodes[:shown]) == shape(whole.nodes[:shown])
        assert not any(node.question or node.stop for node in top.nodes[shown:])
        assert top.is_whole == (splits == len(forks))


def test_the_first_split_needs_only_the_root_and_its_children(scored):
    visit = Visit("tree")
    scored.clear()
    assert "Split 1: 1,200 rows at the root" in visit.upload(csv("floats")).text and len(scored) == 3
    for _ in range(7):
        visit.click("Next split")
    assert "Split 8: " in visit.text and len(scored) < 50
    assert "The whole tree" in visit.click("Grow it all").text
    grown, last = len(scored), len(visit.state.tables.learnt().decisions)
    assert f"Split {last} of {last}: " in visit.click("Back").text and len(scored) == grown


@pytest.mark.parametrize("kind", ["mixed", "floats"])
def test_each_step_looks_as_it_does_once_the_whole_is_known(kind):
    def looks():
        for step in range(6):
            visit.state.tables.open.label_choices.step = step
            yield {key: each["svg"] for key, each in visit.run().pictures.items()}, visit.text

    visit = uploaded(kind)
    early = list(looks())
    total = f" of {len(visit.state.tables.learnt().decisions)}:"
    assert [(pictures, text.replace(total, ":")) for pictures, text in looks()] == early
    assert "plot" in early[0][0] and total in visit.text


def test_pruning_waits_for_the_whole_tree():
    visit = uploaded(prune="reduced-error")
    assert "Held out for the pruning: 360 rows" in visit.text
    assert "Reduced-error pruning" in visit.click("Grow it all").text
    assert "Pruning 1 of" in visit.click("Step through the pruning").text


def test_an_opened_export_has_the_whole_tree():
    visit = uploaded()
    visit.state.display.opened["tree/export"] = True
    assert "Split 1 of" in visit.run().text
    assert grow_tree(table("mixed", ROWS, 8), "y").rules().startswith(visit.app.code[0].value)


def test_a_test_grows_only_its_own_tree(scored):
    visit = uploaded("floats")
    scored.clear()
    visit.state.tables.open.label_choices.view = "test"
    assert "tested on 360 rows held out" in visit.run().text
    assert max(rows.size for _, _, rows in scored) == 840


def test_a_links_choices_hold_below_the_step_that_is_shown():
    text = "a,b,c,d,y\n" + "".join(f"{i % 7},{i % 5},{i % 4},{i % 2},{'pq'[i % 140 % 3 % 2]}\n" for i in range(ROWS))
    link = {"table": packing.packed(text), "label": "y"}
    visit = Visit("tree", **link, choose=["0:2", "9:1"], step=2)
    assert visit.address["choose"] == ["0:2", "9:1"] and "Split 2: " in visit.text
    assert "Grow it all, to compare" in visit.text and "Kept for later" not in visit.text
    assert "The greedy tree: " in visit.click("Grow it all").text and visit.address["choose"] == ["0:2", "9:1"]
    assert "The whole tree" in Visit("tree", **link, step=99_999).text


def test_growing_and_testing_can_be_ended_at_any_node():
    heard, tree = [], grow_tree(table("floats", 300, 4), "y").tree
    growing.grow(tree.data, tree.rules, progress=heard.append)
    assert len(heard) == len(tree.nodes) and heard == sorted(heard) and heard[-1] == 1
    token = CHECKPOINT.set(heard.pop)
    assert Trial(tree, tree.data).seen[-1] == 0 and not heard
    CHECKPOINT.reset(token)


def test_a_node_holds_only_its_own_classes():
    tree = grow_tree(many_classes(2_000), "y", max_depth=0).tree
    held = []
    rows = [tree.data.rows.take(slice(i, i + 2)) for i in range(1_000)]
    assert peak_bytes(lambda: held.extend(map(tree.data.target.summary, rows))) < 1_000 * 1_000
    assert held[0].counts.tolist() == np.bincount(tree.data.label.codes[:2], minlength=1_000).tolist()


def test_only_rows_with_a_gap_need_a_figure_for_each_class():
    frame = many_classes(4_000)
    frame.loc[::400, ["a0", "a1", "a2"]] = np.nan
    tree = grow_tree(frame, "y", missing="spread", max_depth=2)
    assert peak_bytes(lambda: trial_sentences(Trial(tree.tree, tree.data))) < 2_000_000
    assert (tree.predict(frame) == tree.classes[tree.predict_proba(frame).round(11).argmax(axis=1)]).all()
