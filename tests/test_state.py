"""One change leaves the others alone, and the parts of a page agree."""

import gc
import io
import re
import weakref

import openpyxl
import pytest
from test_command import FILES
from visiting import Visit

from infogain.ui.state.visit import Visit as State

CODES, GAPS = ((FILES / name).read_bytes() for name in ("codes.csv", "gaps.csv"))


def workbook():
    book, file = openpyxl.Workbook(), io.BytesIO()
    for sheet in (book.active, book.create_sheet("Second")):
        for line in CODES.decode().splitlines():
            sheet.append(line.split(","))
    book.save(file)
    return file.getvalue()


def test_the_header_rule_and_the_sheet_keep_the_label_and_the_overrules():
    visit = Visit("scoreboard", "reading").upload(workbook(), "book.xlsx").set("selectbox", "label", "shift")
    before = visit.set("multiselect", "categorical", ["route"]).text
    assert "9 rows. The label is “column 2”" in visit.set("radio", "header_row", "no").text
    assert visit.app.multiselect(key="categorical").value == ["column 1"]
    assert "8 rows. The label is “shift”" in visit.set("selectbox", "sheet", "Second").text
    assert visit.app.multiselect(key="categorical").value == ["route"]
    assert "9 rows" in visit.set("selectbox", "sheet", "Sheet").text
    assert visit.set("radio", "header_row", "auto").text == before


def test_a_column_has_one_kind():
    visit = Visit("scoreboard", "reading").upload(CODES).set("multiselect", "categorical", ["route"])
    assert not visit.set("multiselect", "numeric", ["route"]).errors and "cut at 1.5" in visit.text


def test_overrides_outlive_the_rules():
    visit = Visit("tree", "options", step=3).set("selectbox", "try", "Wind")
    for kind, key, value in (("selectbox", "criterion", "gini"), ("number_input", "min_gain", 0.01)):
        assert "at Outlook = Sunny" in visit.set(kind, key, value).text and "You chose Wind" in visit.text
    assert "Kept for later: 1 choice" in visit.set("number_input", "depth", 1).text and "choose" not in visit.address
    assert "at Outlook = Sunny" in visit.set("number_input", "depth", 2).text and "You chose Wind" in visit.text
    assert (
        "Your tree" in visit.click("Grow it all").set("number_input", "depth", 5).text
        and visit.address["step"] == "all"
    )
    assert "The whole tree: 5 leaves" in visit.click("Undo my choices").text


def test_an_override_that_makes_a_leaf_can_be_taken_back():
    visit = Visit("tree", min_gain=0.1).set("selectbox", "try", "Temperature")
    assert "0.029 bits: less than the least gain" in visit.text
    assert "You chose" not in visit.set("selectbox", "try", "Outlook").text and "Split 1 of 3" in visit.text


def test_an_override_belongs_to_its_table():
    visit = Visit("tree").set("selectbox", "try", "Wind").upload(CODES)
    assert visit.app.selectbox(key="try").value == "route"
    assert "You chose Wind" in visit.set("selectbox", "example", "tennis").text


def test_predict_remembers_a_value_off_the_path():
    visit = Visit("tree", view="predict").set("selectbox", "new_Outlook_category", "Sunny")
    visit.set("selectbox", "new_Humidity_category", "High").set("selectbox", "new_Outlook_category", "Rain")
    assert "Humidity = High" in visit.set("selectbox", "new_Outlook_category", "Sunny").text


def test_an_answer_belongs_to_its_step_and_to_the_cut_on_screen():
    visit = Visit("tree", "check").set("text_input", "own_answer", "0.247")
    assert visit.app.success and not visit.click("Next split").app.success and not visit.errors
    assert visit.click("Back").app.success
    visit = Visit("scoreboard", "check", example="leaves", cut="9.5")
    assert visit.set("text_input", "own_answer", "0.128").app.success and "cut at 9.5" in visit.text


def test_reveal_is_for_one_step():
    visit = Visit("tree", hide="true").click("Reveal")
    assert "Outlook wins" in visit.text and "wins with" not in visit.click("Next split").text


def test_the_depth_trial_follows_the_overrides_and_claims_no_more_than_it_shows():
    greedy, chosen = (
        Visit("tree", view="test", example="penguins"),
        Visit("tree", view="test", example="penguins", choose="0:5"),
    )
    assert "follows your own choices" in chosen.text and chosen.charts[-1].data[0].y[1] > greedy.charts[-1].data[0].y[1]
    noisy = "a,y\n" + "".join(f"{i + 0.5},{int((i < 500) != (i % 5 == 0))}\n" for i in range(1000))
    visit = Visit("tree", "options").upload(noisy.encode()).set("segmented_control", "view", "test")
    assert "they memorise" in visit.text
    assert "memorise" not in visit.set("number_input", "depth", 3).text and "limit stops it at 3" in visit.text


def test_a_scaled_gain_is_the_same_all_over_the_page():
    visit = Visit("scoreboard", missing="scaled").upload(GAPS)
    assert set(re.findall(r"(?:gain of|gains) ([\d.]+) bits", visit.text)) == {"0.750"}


def test_forgetting_a_file_drops_all_that_came_from_it():
    visit = Visit("scoreboard").upload(CODES).click("Open as a table of counts")
    contents = weakref.ref(visit.state.tables.open.contents.table())
    assert "<= 1.5" in visit.go("table").text and not visit.address
    visit.go("scoreboard").click("Forget your file")
    gc.collect()
    assert contents() is None and "route" not in visit.state.model_dump_json() and "medium" in visit.go("table").text


def test_a_replaced_file_is_freed():
    visit = Visit("scoreboard", "reading working check").upload(CODES).go("tree")
    contents = weakref.ref(visit.state.tables.open.contents.table())
    visit.upload(GAPS, "other.csv")
    gc.collect()
    assert contents() is None


def test_own_counts_wait_behind_an_example():
    visit = Visit("table").set("text_area", "counts", "1, 2\n3, 4").set("selectbox", "preset", "rain")
    assert visit.set("selectbox", "preset", "own").app.text_area(key="counts").value == "1, 2\n3, 4"


def test_own_counts_outlive_a_swapped_example():
    visit = Visit("table").set("text_area", "counts", "1, 2\n3, 4").set("selectbox", "preset", "rain")
    visit.click("Swap rows and columns").set("selectbox", "preset", "earlier")
    assert visit.app.text_area(key="counts").value == "1, 2\n3, 4"


def test_counts_typed_over_a_files_are_the_users_own():
    visit = Visit("scoreboard").upload(CODES).click("Open in the split calculator").go("split").set("slider", "l0", 9)
    visit.go("scoreboard").click("Open as a table of counts").go("table").set("text_area", "counts", "30, 1\n2, 40")
    visit.go("scoreboard").click("Forget your file")
    assert visit.go("table").address == {"counts": "30, 1\n2, 40"} and visit.go("split").address["l0"] == "9"


def test_the_copy_holds_the_whole_visit():
    visit = Visit("tree", view="predict", choose=["0:1", "1:0"], hide="true").go("practice").click("Hint").go("tree")
    copy = State.model_validate_json(visit.state.model_dump_json(exclude_defaults=True))
    assert (
        copy.model_dump() == visit.state.model_dump()
        and sum(bool(node.chosen) for node in copy.tables.learnt().tree.nodes) == 2
    )


@pytest.mark.parametrize(
    ("page", "link", "shown"),
    [
        ("tree", {"example": "lamp", "choose": "0:0", "step": 99}, "Your tree: 4 leaves"),
        ("questions", {"weights": "1, 1, 2", "game": 2, "asked": "1", "k": 1}, "1 question is 75%"),
        ("table", {"counts": "45,5\n5,45"}, "gains 0.531"),
        ("scoreboard", {"example": "tennis", "label": "wind", "attribute": "play"}, "The label is “Wind”"),
    ],
)
def test_a_link_and_the_address_that_it_becomes_show_the_same(page, link, shown):
    visit = Visit(page, **link)
    assert shown in visit.text and Visit(page, **visit.address).text == visit.text
