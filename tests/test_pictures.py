"""What the pictures show is what the rows and the tree hold."""

import re
from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from scipy.stats import entropy
from test_command import FILES
from visiting import Visit, texts_of

from infogain import grow_tree, read_table
from infogain.examples import EXAMPLES, example_bytes
from infogain.render.pictures import layout
from infogain.render.pictures.folding import Sight
from infogain.render.pictures.lettering import told_apart, width_of, wrapped
from infogain.render.pictures.svg import Room
from infogain.render.pictures.tiling import Tile, tiles_of
from infogain.render.pictures.trees import tree_picture
from infogain.teaching import mixes, space
from infogain.teaching.learning import board_at


def model_of(example, label=None, **options):
    return grow_tree(read_table(example_bytes(example)), label or EXAMPLES[example].label, **options)


@given(st.lists(st.tuples(st.floats(0, 0.999), st.integers(5, 200), st.integers(10, 90)), max_size=40))
def test_no_two_boxes_overlap_and_all_are_on_the_sheet(boxes):
    children, sizes = {}, {0: layout.Size(50, 20)}
    for box, (parent, width, height) in enumerate(boxes, start=1):
        children.setdefault(int(parent * box), []).append(box)
        sizes[box] = layout.Size(width, height, 17)
    placed = layout.arrange(0, dict(sorted(children.items())), sizes, gap=6, drop=9)
    spans = [
        (placed.x[i] - w / 2, placed.x[i] + w / 2, placed.y[i] - up, placed.y[i] + h) for i, (w, h, up) in sizes.items()
    ]
    assert all(0 <= a < b <= placed.width and 0 <= c < d <= placed.height for a, b, c, d in spans)
    assert all(a[1] <= b[0] or b[1] <= a[0] or a[3] <= b[2] or b[3] <= a[2] for a, b in combinations(spans, 2))


@pytest.mark.parametrize("room", [None, Room(400, 400), Room(1400, 540)])
@pytest.mark.parametrize(
    ("example", "options"),
    [("penguins", {}), ("noisy", {}), ("penguins", {"label": "body_mass_g", "algorithm": "c4.5"})],
)
def test_each_node_is_drawn_or_counted(example, options, room):
    tree = model_of(example, **options).tree
    picture = tree_picture(tree, room)
    folded = sum(int(n.replace(",", "")) for n in re.findall(r">\+ ([\d,]+) nodes?<", picture.body))
    assert picture.body.count('data-act="pick"') + folded == len(tree.nodes) and (room or not folded)
    assert not room or room.holds(picture.width - 1, picture.height - 1)


def test_a_wide_fork_shows_its_largest_branches_and_opens_further():
    tree = model_of("patients", include=["patient"]).tree
    assert "+ 88 more" in texts_of(tree_picture(tree, Room(850, 400)).svg())
    assert "P100" in texts_of(tree_picture(tree, Room(850, 400), Sight(folds={0: 100})).svg())


def test_the_command_a_notebook_and_python_give_one_drawing(run):
    model = grow_tree(read_table(FILES / "markup.csv"))
    assert run("tree", FILES / "markup.csv", "--format", "svg")[1].strip() == model.to_svg() in model._repr_html_()
    assert {"$a$ **b**", "[y](z)"} <= set(texts_of(model.to_svg()))


@pytest.mark.parametrize("size", [1e-300, 1e-9, 1, 1e150])
def test_a_histogram_has_each_row_on_its_own_side_of_the_cut(size):
    x = np.append(np.random.default_rng(1).normal(size=300), 1e6) * size
    tree = grow_tree(pd.DataFrame({"x": x, "label": x > 0.3 * size}), max_depth=1).tree
    bins, cut = mixes.histogram(mixes.kinds_of(tree.data), tree.nodes[0].question, tree.data.rows, 18)
    assert [bins[:cut].sum(axis=0).tolist(), bins[cut:].sum(axis=0).tolist()] == [
        n.summary.counts.tolist() for n in tree.nodes[1:]
    ]
    assert len(bins) <= 19 and bins.sum(axis=1).max() < 60  # The outlier has not squeezed the rest into one bin.


def test_each_point_lies_in_one_region_and_that_holds_its_prediction():
    model = model_of("noisy")
    tree, points = model.tree, pd.DataFrame(np.random.default_rng(2).uniform(0, 10, (200, 2)), columns=["x", "y"])
    plane = space.plane_of(tree, space.axes_of(tree), tree.children)
    for point, predicted in zip(points.to_numpy(), model.predict(points), strict=True):
        (end,) = (
            i
            for i in plane.ends
            if all(low < at <= high for at, (low, high) in zip(point, plane.boxes[i], strict=True))
        )
        assert tree.data.classes[tree.prediction(tree.nodes[end])] == predicted


def test_a_dragged_cut_scores_as_scipy_has_it():
    tree, table = model_of("leaves").tree, pd.read_csv(FILES.parent.parent / "infogain/examples/leaves.csv")
    for column in tree.data.attributes:
        stops = space.stops_of(board_at(tree, 0), column)
        assert len(stops) == 6
        for stop in stops:
            sides = table.groupby(table[column.name] <= stop.threshold).tree
            gain = entropy([3, 4], base=2) - sum(len(s) / 7 * entropy(s.value_counts(), base=2) for _, s in sides)
            assert stop.score == f"gain {gain:.3f}" and stop.share == approx(gain / entropy([3, 4], base=2))


@given(st.lists(st.integers(2, 5), min_size=1, max_size=20))
def test_a_tile_has_the_area_of_its_chance(weights):
    tiles = tiles_of(np.array(weights), Tile(0, 0, 500, 300))
    assert [tile.width * tile.height / 150_000 for tile in tiles] == approx(np.array(weights) / sum(weights))
    assert all(tile.left + tile.width < 500.001 and tile.top + tile.height < 300.001 for tile in tiles)


@pytest.mark.parametrize("weights", [[1000, 1, 1, 1, 5, 200], [*range(1, 21), 500], [900, 1, 900]])
def test_an_unlikely_outcome_can_still_be_clicked(weights):
    assert min(min(tile.width, tile.height) for tile in tiles_of(np.array(weights), Tile(0, 0, 500, 300))) > 14


def test_many_pure_branches_are_not_drawn_as_one_mixed_one():
    svg = Visit("scoreboard", example="patients", include="patient").pictures["sorted"]["svg"]
    assert "#e69f00" not in svg.rpartition("more branches")[2]


def test_a_hidden_cut_is_not_scored_and_a_cost_is_not_called_rows():
    assert "gain" not in str(Visit("tree", example="penguins", step=2, hide="true").pictures)
    assert any(words.startswith("weight 180") for words in Visit("tree", example="clinic", cost="ill=5").drawn("tree"))


def test_long_names_fit_break_between_words_and_stay_apart():
    names = [
        f"How satisfied were you with the {part} of this course, on a scale of one to five?"
        for part in ("pace", "price")
    ]
    lines = told_apart([*names, "根蒂的形状与状态的详细描述说明"], 150)
    assert len({*map(tuple, lines.values())}) == 3 and all(width_of(*each) <= 150 for each in lines.values())
    assert wrapped("flipper_length_mm", 100) == ["flipper_length_", "mm"]


def test_a_click_on_a_node_gives_its_rows_scoreboard_and_working():
    visit = Visit("tree", "working", step="all").point("tree", "pick", 3)
    assert "5 rows at Outlook = Sunny" in visit.text and "Humidity wins with a gain of 0.971" in visit.text
    assert "3 labelled No and 2 labelled Yes" in visit.text
    assert "Overcast is a leaf that says Yes" in visit.point("tree", "pick", 1).text
    assert "The whole tree" in visit.point("tree", "pick", 1).text and not visit.point("tree", "pick", 99).errors


def test_a_click_on_the_ranking_sorts_the_rows_or_overrides_the_split():
    visit = Visit("scoreboard")
    assert "0.954" not in visit.drawn("ranking") and visit.text.index("x3") < visit.text.index("8 branches")
    assert {"x1 = 0", "H = 0.985"} <= set(
        visit.point("ranking", "choose", 1).drawn("sorted")
    ) and "criteria" not in visit.text
    assert "You chose Wind" in Visit("tree").point("ranking", "choose", 3).text


def test_the_plot_says_what_it_leaves_out():
    said = Visit("tree", example="penguins", step=3).text
    assert "also asks about “island”, which is not on the axes" in said and "2 rows with a missing cell" in said
    assert "plot" not in Visit("tree", example="penguins", side="ranking").pictures
    assert {"year", "body_mass_g"} <= set(Visit("tree", example="penguins", x="year", y="body_mass_g").drawn("plot"))


def test_a_step_is_dashed_only_where_another_column_parts_it():
    table = "x,z,label\n" + "".join(f"{i + 0.5},{'ab'[i % 2]},{i * i + 0.5}\n" for i in range(40))
    visit = Visit("tree", depth=2).upload(table.encode()).set("segmented_control", "view", "test")
    assert "dasharray" not in visit.pictures["depths"]["svg"]
    visit = Visit("tree", example="penguins", label="body_mass_g", exclude=["species", "sex"], depth=2, step="all")
    assert "dashed steps" in visit.text and visit.pictures["plot"]["svg"].count("dasharray") == 1


def test_the_students_cut_is_compared_with_the_best():
    visit = Visit("tree", example="leaves").point("plot", "cut", 0, 1)
    assert "gain 0.292" in visit.drawn("plot") and "0.522" not in visit.text
    assert "(dotted), width ≤ 8: gain 0.292" in visit.click("Next split").text and "0.522" in visit.text


def test_noisy_overfits_and_pruning_repairs_it():
    visit = Visit("tree", example="noisy")
    seen, unseen, _ = (np.array(trace.y) for trace in visit.charts[0].data)
    assert unseen[-1] > unseen.min() + 0.1 and (np.diff(seen) <= 0).all() and "Made up" in visit.text
    assert "At depth 1: 2 leaves" in visit.set("slider", "cut_off", 1).text and visit.address["cut_off"] == "1"
    assert visit.set("selectbox", "prune", "pessimistic").charts[0].data[1].y[-1] < unseen.min() + 0.02


def test_each_lesson_draws_its_own_point_and_keeps_it_through_a_drag():
    visit = Visit("split", "working").set("selectbox", "lesson", "error")
    assert "Training error 2/8 → 2/8" in visit.text and visit.app.slider(key="l0").max == 10
    assert "Training error 2/7 → 1/7" in visit.set("slider", "r1", 1).text
    assert "The right child" in visit.text and "H(Y|W=0) = −" in visit.text
    assert visit.set("selectbox", "lesson", "weights").charts[0].data[1].y == approx([0.5], abs=1e-4)
