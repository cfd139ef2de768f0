import re

import pytest
from test_command import FILES
from visiting import Visit

from infogain.examples import EXAMPLES
from infogain.render.documents import as_text
from infogain.teaching.chapter import PARTS
from infogain.teaching.lessons import GAMES, TWO_BY_TWO
from infogain.teaching.practice import problem_of, seeded_problem
from infogain.ui.state import contents

PAGES = ["start", *PARTS]
SECTIONS = (
    "working check counts jensen lookup log_k chain six surprisal reading others export worksheet measures glossary"
)


@pytest.mark.parametrize("page", PAGES)
@pytest.mark.parametrize("mode", [{}, {"projector": "true"}, {"hide": "true"}, {"notation": "gain"}])
def test_each_page_opens_with_valid_charts(page, mode):
    visit = Visit(page, SECTIONS, **mode)
    assert visit.app.title and not visit.errors and all(chart.data for chart in visit.charts)


@pytest.mark.parametrize("example", EXAMPLES)
@pytest.mark.parametrize("page", ["scoreboard", "tree"])
def test_each_example(page, example):
    visit = Visit(page, SECTIONS, example=example, step=1, view="grow")
    assert "wins with" in visit.text and not visit.errors and len(visit.pictures) == 2


@pytest.mark.parametrize(
    ("page", "name"),
    [
        ("entropy", "p"),
        ("entropy", "unit"),
        ("split", "l0"),
        ("split", "projector"),
        ("questions", "weights"),
        ("questions", "asked"),
        ("questions", "preset"),
        ("table", "counts"),
        ("table", "preset"),
        ("scoreboard", "example"),
        ("scoreboard", "label"),
        ("scoreboard", "include"),
        ("scoreboard", "attribute"),
        ("tree", "depth"),
        ("tree", "choose"),
        ("tree", "min_gain"),
        ("practice", "seed"),
        ("practice", "kind"),
    ],
)
@pytest.mark.parametrize("nonsense", ["-3", "<b>x</b>"])
def test_nonsense_in_the_address_is_one_sentence(page, name, nonsense):
    visit = Visit(page, **{name: nonsense})
    assert len(visit.app.error) == 1 and visit.app.title


@pytest.mark.parametrize(
    ("page", "answer"),
    [
        ("entropy", "0.971"),
        ("split", "0.549"),
        ("table", "0.308"),
        ("scoreboard", "0.549"),
        ("tree", "0.247"),
        ("questions", "7.000"),
    ],
)
def test_ask_then_reveal(page, answer):
    visit = Visit(page, SECTIONS, hide="true")
    sent = " ".join(str(element.proto) for kind in ("html", "code") for element in visit.app.get(kind))
    sent += " ".join(words for key in visit.pictures for words in visit.drawn(key))
    assert (
        answer[:4] not in sent and "wins with" not in sent and "Outlook" not in str(visit.pictures) and not visit.charts
    )
    assert answer in visit.click("Reveal").text and visit.address["hide"] == "true"


def test_the_game_is_played_to_its_end():
    visit = Visit("questions")
    for turn in range(7):
        left = askable(visit)
        assert len(left) == 128 >> turn and len(visit.drawn("questions")) == 1 + 4 * turn
        visit.point("tiles", "ask", left[len(left) // 2 - 1])
    assert "You found it with 7 questions" in visit.text and len(visit.address["asked"]) == 7
    assert len(askable(visit.click("New game"))) == 128


def askable(visit):
    return [*map(int, re.findall(r'data-act="ask" data-value="(\d+)"', visit.pictures["tiles"]["svg"]))]


def test_each_visitor_has_their_own_first_game_and_a_link_keeps_its_own():
    assert len({Visit("questions").address["game"] for _ in range(3)}) > 1
    assert "It was 66" in Visit("questions", game=1, asked="66").text


def test_a_set_is_picked_previewed_and_asked():
    visit = Visit("questions", preset="halves", way="set", game=1).point("tiles", "ask", 1, 3)
    assert {"Is it 2, 4?", "yes 37.5%", "worth 0.954 bits"} <= set(visit.drawn("tiles"))
    assert visit.click("Ask").address["asked"] == "2,4"


@pytest.mark.parametrize("preset", GAMES)
def test_each_game_shows_its_strategy(preset):
    assert "H ≤ L < H + 1" in Visit("questions", SECTIONS, preset=preset).text


def test_own_weights():
    visit = Visit("questions", weights="0, 0")
    assert "sum to zero" in visit.errors and visit.app.text_input(key="weights").value == "0, 0"
    assert "1.500 bits of doubt" in visit.set("text_input", "weights", "1/2 1/4 1/4").text
    assert "with 0 questions" in visit.set("text_input", "weights", "5").text
    assert "8.229 bits" in visit.set("text_input", "weights", "1 " * 300).text and not visit.click("Ask").errors


def test_the_curve_takes_fractions_and_keeps_the_last_good_one():
    visit = Visit("entropy").set("text_input", "typed_p", "3/8")
    assert "0.531 + 0.424 ≈ 0.954 bits" in visit.text and visit.address == {"p": "3/8"}
    assert "not a probability" in visit.set("text_input", "typed_p", "9/8").errors and "0.954" in visit.text
    assert "0.811" in visit.set("slider", "p_slider", 0.25).text and not visit.errors
    assert "0.562 nats" in visit.set("selectbox", "unit", "nats").text


def test_without_the_script_the_bars_follow_on_release():
    visit = Visit("split")
    assert visit.charts[0].data[0].y == pytest.approx([0.954434, 0, 0.811278, 0.405639, 0.548795], abs=1e-6)
    assert visit.set("slider", "r1", 0).charts[0].data[0].text[-1] == "<b>0.985</b>" and "perfect" in visit.text
    assert visit.address == {"l0": "0", "l1": "4", "r0": "3", "r1": "0"}


def test_lessons_and_large_counts():
    visit = Visit("split", "counts", l0=123456, l1=0, r0=0, r1=123456)
    assert visit.app.slider(key="l0").value == 123456 and "all 1.000 bits" in visit.text
    for key, lesson in TWO_BY_TWO.items():
        assert lesson.point in visit.set("selectbox", "lesson", key).text
    assert visit.set("number_input", "typed_l0", 700).app.slider(key="l0").value == 700
    assert "no examples" in Visit("split", SECTIONS, l0=0, l1=0, r0=0, r1=0).text


def test_the_table_swaps_links_and_keeps_a_bad_cell():
    visit = Visit("table", preset="rain")
    assert "H(Y,W) = <b>1.561</b>" in visit.charts[0].layout.yaxis.ticktext and "gains 0.250" in visit.text
    assert "cloudy 24 25" in visit.click("Swap rows and columns").text
    assert Visit("table", **visit.address).text == visit.text
    assert "Row 2, column 2" in visit.set("text_area", "counts", "1, 2\n3, x").errors
    assert visit.app.text_area(key="counts").value == "1, 2\n3, x"


def test_the_table_asks_where_it_is_unsure_and_links_the_answer():
    visit = Visit("table", counts="a,0,1\nb,3,4\nc,5,6")
    assert "names of the classes" in visit.app.radio[0].label and not visit.charts
    assert "b 3 4 0.389" in visit.set("radio", "doubt_header", "names").text
    assert Visit("table", **visit.address).text == visit.text
    assert not visit.set("text_area", "counts", "sun,1,2\nfog,4,0\nrain,3,2").charts
    assert "1 name" in Visit("table", SECTIONS, counts="yes\n1,2,3").click("Swap rows and columns").errors


def test_only_equal_proportions_are_called_independent():
    assert "independent" not in Visit("split", l0=10**6, l1=10**6, r0=10**6, r1=10**6 + 1).text
    assert "independent" in Visit("split", l0=10**9, l1=10**9, r0=3, r1=3).text


def test_a_typed_number_is_not_read_by_the_files_decimal_comma():
    table = "size;y\n1,5;a\n2,5;a\n6,5;a\n20,5;b\n30,5;b"
    visit = Visit("tree").upload(table.encode()).set("segmented_control", "view", "predict")
    visit.set("text_input", "new_size_number", "5.125")
    assert "predicts a." in visit.text and "Read as 5.125" in visit.set("text_input", "new_size_number", "5,125").text
    assert "is not a number" in visit.set("text_input", "new_size_number", "five").errors
    visit.upload(b"size;y\n5,125;a\n5,125;a\n7,5;b\n7,5;b\n7,5;b", "two.csv").set(
        "segmented_control", "view", "predict"
    )
    assert "predicts a." in visit.set("selectbox", "new_size_category", "5.125").text


def test_an_upload_and_its_choices_survive_other_pages_and_stay_out_of_the_address(monkeypatch):
    reads, read_table = [], contents.read_table
    visit = Visit("scoreboard", "reading options")
    monkeypatch.setattr(contents, "read_table", lambda *a, **k: reads.append(1) or read_table(*a, **k))
    assert "route, cut at 1.5, wins with a gain of 0.311" in visit.upload((FILES / "codes.csv").read_bytes()).text
    assert "0.656" in visit.set("multiselect", "categorical", ["route"]).text
    visit.set("selectbox", "criterion", "gain-ratio").set("selectbox", "attribute", "route")
    assert visit.address == {"example": "upload", "criterion": "gain-ratio"}
    assert "route wins with a gain ratio of 0.420" in visit.go("entropy").go("tree").text
    assert "route wins with a gain ratio of 0.420" in visit.go("scoreboard").text and len(reads) == 1
    assert "Line 6" in visit.upload((FILES / "extra_cell.csv").read_bytes()).errors and "route wins" in visit.text
    assert "two columns" in visit.upload((FILES / "one_column.csv").read_bytes()).errors and "route wins" in visit.text
    assert "route" not in Visit("scoreboard", example="upload").text


def test_each_table_keeps_its_own_choices():
    visit = Visit("scoreboard").upload((FILES / "codes.csv").read_bytes()).set("selectbox", "label", "shift")
    assert "“y”" in visit.set("selectbox", "example", "poll").text
    assert "The label is “shift”" in visit.set("selectbox", "example", "upload").text


def test_a_label_that_will_not_do_can_be_changed():
    visit = Visit("scoreboard").upload(
        b"a,garden,label\n" + b"".join(b"%d,%d,n%d\n" % (i % 3, i % 2, i) for i in range(1001))
    )
    assert "1,000 classes" in visit.errors and "--label" not in visit.errors
    assert "wins with" in visit.set("selectbox", "label", "garden").text


def test_the_header_and_the_missing_rule_can_be_overruled():
    visit = Visit("scoreboard", "reading options").upload((FILES / "gaps.csv").read_bytes())
    assert "0.750" in visit.set("selectbox", "missing", "scaled").text
    assert "9 rows. The label is “column 3”" in visit.set("radio", "header_row", "no").text


def test_a_pasted_table():
    visit = Visit("scoreboard", example="typed").set("text_area", "typed_table", "a\tb\ty\nu\tp\t0\nu\tq\t1\nv\tq\t1")
    assert "b wins" in visit.text and "b wins" in visit.set("segmented_control", "typed_view", "grid").text


def test_ties_disagreement_and_cuts_are_shown():
    assert "It ties with Debt" in (housing := Visit("scoreboard", example="housing").text)
    assert "gain picks Income and gain ratio picks Debt" in housing
    visit = Visit("scoreboard", example="leaves", cut="9.5")
    assert "gain 0.128, training error 2/7" in visit.text
    assert "gain 0.292, training error 2/7" in visit.set("select_slider", "cut", "8").text


def test_homework_is_checked_without_showing_the_answer():
    visit = Visit("scoreboard", "check", hide="true").set("selectbox", "own_attribute", "x1")
    assert "plain average" in visit.set("text_input", "own_answer", "0.462").errors and "0.092" not in visit.text


def test_stepping_through_a_tree():
    visit = Visit("tree", "options").click("Next split")
    assert "5 rows at Outlook = Rain" in visit.text and "Wind wins with a gain of 0.971" in visit.text
    assert "Wind = Strong is a leaf that says No: all of its rows have one class" in visit.text
    assert "5 leaves, depth 2" in visit.click("Grow it all").text and "Outlook = Sunny" in visit.click("Back").text
    assert "depth limit" in visit.set("number_input", "depth", 1).text


def test_a_students_own_choice_is_compared_and_linked():
    visit = Visit("tree", "options", example="lamp").set("selectbox", "try", "upstairs")
    assert re.search(r"Your tree: 4 leaves.*The greedy tree: [5-9] leaves", visit.text)
    assert Visit("tree", "options", **visit.address).text == visit.text
    assert "Your tree: 4 leaves" in visit.set("number_input", "depth", 2).text


def test_a_new_example_gets_a_prediction_and_a_reason():
    visit = Visit("tree", view="predict")
    assert "Give the example's Outlook first" in visit.text and "Outlook is missing" in visit.text
    visit.set("selectbox", "new_Outlook_category", "Sunny").set("selectbox", "new_Humidity_category", "High")
    assert "predicts No. The example reaches the leaf at Outlook = Sunny, Humidity = High" in visit.text


def test_an_identifier_is_seen_to_memorise():
    visit = Visit("tree", view="test", example="patients").click("Let the identifiers win")
    training, held_out, _ = visit.charts[-1].data
    assert training.y[-1] == 0 and held_out.y[-1] >= 0.5


def test_a_deep_tree_is_drawn_in_part_and_says_so():
    visit = Visit("tree").upload(("a,y\n" + "".join(f"{i},{i % 2}\n" for i in range(1200))).encode())
    assert any(re.fullmatch(r"\+ 2,3\d\d nodes", words) for words in visit.click("Grow it all").drawn("tree"))
    assert any(words.startswith("from depth 1,1") for words in visit.click("Back").drawn("tree"))


def test_practice_names_the_slip_then_hints_shows_and_tallies():
    visit, steps = Visit("practice", seed=3, kind="gain"), seeded_problem(3, "gain").steps

    assert "sign" in answer(visit, "-" + steps[0].answer).errors
    assert steps[1].prompt in answer(visit, steps[0].answer).text and steps[1].answer not in visit.text
    assert "Weight each branch" in visit.click("Hint").click("Show the working").text
    assert "1 right first time, 1 after a slip, 1 shown" in answer(visit, steps[2].answer).text
    assert visit.click("Another").address == {"seed": "4", "kind": "gain"}


def answer(visit, text, button="Check"):
    [box for box in visit.app.text_input if box.key.startswith("answer_")][-(button != "Check")].set_value(text)
    return visit.click(button)


def test_practice_leads_to_the_wrong_step_and_can_be_tried_again():
    visit = answer(Visit("practice", kind="first"), "dunno")
    assert "cannot be read" in visit.app.info[0].value and "1 right first time" in answer(visit, "H = 0.954").text
    assert "find the step" in answer(visit, "0.777").text
    for text in ("0, 4", "0", "2, 2"):
        answer(visit, text, "Check this")
    assert "This step is wrong. Count them again" in visit.errors and "0.406" not in visit.text
    assert answer(answer(visit, "4/8*0.811"), "0.5485").app.success
    assert "Right." not in visit.click("Try it again").text and "2 right first time, 1 after" in visit.text


def test_a_tie_echoes_the_students_own_choice():
    visit = Visit("practice", kind="housing")
    for step in problem_of("housing", 1).steps[:-1]:
        answer(visit, step.answer)
    visit.app.radio[0].set_value("Debt")
    assert "Debt. Right. It ties with Income." in visit.click("Check").text


def test_another_never_repeats_a_problem():
    visit = Visit("practice", kind="entropy")
    assert len({visit.text, *(visit.click("Another").text for _ in range(30))}) == 31


@pytest.mark.parametrize("kind", ["income", "weights", "tennis", "child", "gain"])
def test_the_lookup_table_has_each_logarithm_of_the_working(kind):
    working = as_text([block for step in problem_of(kind, 1).steps for block in step.working])
    used = {log for pair in re.findall(r"\(([\d.]+) − ([\d.]+)\)", working) for log in pair} - {"0.000"}
    assert used and used <= set(Visit("practice", "lookup", kind=kind).text.split())


@pytest.mark.parametrize("kind", ["poll", "housing", "tennis", "exam", "guided", "income"])
def test_the_courses_cases_are_fixed_problems(kind):
    assert "What is the entropy" in Visit("practice", kind=kind).text


def test_an_algorithm_is_taken_whole_and_one_option_overrules_it():
    visit = Visit("scoreboard", "options others", example="cars", criterion="error")
    visit.set("selectbox", "algorithm", "cart")
    assert "Sports against the rest, wins with a Gini gain of 0.3333" in visit.text
    assert visit.address == {"example": "cars", "algorithm": "cart"} and "J48" in visit.app.markdown[-1].value
    assert "0.1625" in visit.set("toggle", "binary", False).text and visit.address["binary"] == "false"
    assert "binary" not in visit.set("toggle", "binary", True).address


def test_the_pruning_is_stepped_through_after_the_last_split():
    visit = Visit("tree", "check", alpha=0.32, step=3).click("Start pruning")
    assert (
        "Pruning 1 of 3: the fork at Outlook = Sunny" in visit.text and "0.6668 as a leaf, 0.64 as a fork" in visit.text
    )
    assert visit.set("text_input", "own_answer", "0.667").app.success
    assert "Prune it, to a leaf that says Yes" in visit.click("Next fork").click("Next fork").text
    assert (
        "cut 5 leaves to 1" in visit.click("Prune it all").text
        and "Pruning 1" in visit.click("Step through the pruning").text
    )


def test_a_cost_is_one_switch_and_is_linked():
    visit = Visit("tree", "options", example="clinic").set("toggle", "costly", True)
    assert "fever wins" in visit.text and "“rash” would win" in visit.text and visit.address["cost"] == "ill=5"
    assert "rash wins" in visit.set("number_input", "cost_0", 1.0).text
    assert "no class" in (bad := Visit("tree", example="clinic", cost="sick=5")).errors and "rash wins" in bad.text


@pytest.mark.parametrize("algorithm", ["id3", "c4.5", "cart"])
@pytest.mark.parametrize("label", ["species", "body_mass_g"])
def test_every_section_opens_under_each_algorithm(algorithm, label):
    opened = "options working check export reading notes"
    for page in ("scoreboard", "tree"):
        visit = Visit(page, opened, example="penguins", label=label, algorithm=algorithm, depth=3)
        assert not visit.errors and visit.pictures and "Before any split" in visit.text
    for view in ("predict", "test"):
        assert not visit.set("segmented_control", "view", view).errors and visit.pictures


def test_bins_are_typed_and_bad_ones_lose_nothing():
    visit = Visit("scoreboard", "reading", example="leaves").set("multiselect", "bins", ["width"])
    assert "not a list of edges" in visit.set("text_input", "bins_width", "wide").errors
    assert "The split gains 0.128" in visit.set("text_input", "bins_width", "9.5").text


def test_reduced_error_pruning_shows_the_held_out_rows_that_it_counts():
    visit = Visit("tree", "check", example="penguins", prune="reduced-error", step="all")
    visit.click("Step through the pruning")
    for _ in range(len(visit.state.tables.learnt().comparisons) - 1):
        visit.click("Next fork")
    assert "the fork at the root" in visit.text and "to 103 rows" in visit.text and "One leaf 103 Adelie" in visit.text


@pytest.mark.parametrize("form", ["2024-{month:02}-{day:02}", "{day}/{month}/2024 10:30"])
def test_a_column_of_dates_is_named_and_one_click_takes_the_month(form):
    rows = [
        f"{form.format(month=month, day=day)},1.{day}.{month},{month > 1}" for month in (1, 2) for day in range(1, 20)
    ]
    visit = Visit("scoreboard").upload("\n".join(["when,version,label", *rows * 20]).encode())
    assert "“when” holds dates, and each of its 38 values" in visit.text and "“version” holds" not in visit.text
    visit.click("Take the month")
    assert "Took the month" in visit.text and "holds dates" not in visit.text and not visit.errors
