"""The chapter, as the lecture and as a reader's guide."""

import re
from itertools import pairwise

import pytest
from test_pages import PAGES, SECTIONS
from visiting import Visit

from infogain.teaching.chapter import OPENING, PARTS
from infogain.teaching.glossary import term_of
from infogain.teaching.scenes import LECTURE


def sent(visit):
    """All the words and figures that the browser was given to show."""
    charts = [str(trace.text) for chart in visit.charts for trace in chart.data]
    return " ".join(
        [
            visit.text,
            *charts,
            *(each.value for each in visit.app.markdown),
            *(words for key in visit.pictures for words in visit.drawn(key)),
        ]
    )


def test_every_linked_term_is_in_the_glossary_and_every_page_has_something_to_try():
    prose = " ".join([OPENING, *(part.intro + part.idea for part in PARTS.values())])
    assert all(len(words) - len(term_of(words)) <= 3 for words in re.findall(r"\[(.+?)\]", prose))
    for page, part in PARTS.items():
        assert [scene.page for scene in part.scenes] == [page] * len(
            part.tries
        ) and part.check.right in part.check.answers


@pytest.mark.parametrize("number", range(1, len(LECTURE) + 1))
def test_a_stage_is_the_same_by_its_address_by_going_on_and_by_going_back(number):
    scene, visit, screens = LECTURE[number - 1], Visit("start", lecture=number), []
    for stage in range(scene.stages):
        if stage:
            visit.click("Next")
        screens.append(sent(visit))
        assert not visit.errors and (scene.point in visit.text) == (stage == scene.stages - 1)
        assert visit.address == {"lecture": str(number)} | ({"stage": str(stage)} if stage else {})
    assert all(a != b for a, b in pairwise(screens))
    assert sent(Visit("start", **visit.address)) == screens[-1]
    assert [sent(visit.click("Back")) for _ in screens[1:]] == screens[-2::-1]


def test_one_split_is_revealed_a_line_at_a_time_and_keeps_what_was_dragged():
    visit = Visit("start", lecture=7)
    for figure in ("0.954", "H(Y|W=1) = 0.000", "0.811", "0.406", "0.549"):
        assert figure not in sent(visit) and figure in sent(visit.click("Next"))
    assert "0.985" in visit.set("slider", "r1", 0).run().click("Next").text


def test_leaving_the_lecture_gives_the_app_back():
    visit = Visit("start").click("Give the lecture").set("selectbox", "scene", 13).click("Leave")
    assert visit.address == {} and "x2 wins" in visit.go("scoreboard").text
    assert (
        "was ignored" in Visit("start", lecture=99).errors
        and Visit("start", lecture=2, stage=99).address["stage"] == "3"
    )


def test_the_lecture_leaves_the_users_own_pages_as_they_were():
    visit = Visit("tree", algorithm="cart", hide="true").upload(b"a,y\nu,0\nu,0\nv,1\nv,1").go("start")
    visit.click("Give the lecture").set("selectbox", "scene", 18).click("Next").click("Leave").go("tree")
    assert visit.address == {"example": "upload", "algorithm": "cart", "hide": "true", "step": "1"}
    assert "a wins" in visit.click("Reveal").text


def test_a_click_on_a_node_does_not_outlive_its_stage():
    assert "Wind wins" in Visit("start", lecture=16, stage=4).point("tree", "pick", 0).click("Next").text


def test_a_scene_that_is_tried_waits_for_reveal_and_can_be_undone():
    visit = Visit("split", l0=17).click("Can one child have more entropy than its parent?")
    assert "0.469" not in visit.text and "0.469" in visit.click("Reveal").text
    assert visit.click("Back to what I had").address["l0"] == "17" and "gains" in visit.text


def test_the_opening_tree_can_be_tried():
    visit = Visit("start")
    assert "says Yes" in visit.text and "says No" in visit.set("segmented_control", "day_Humidity", "High").text
    assert not re.search(r"\bH\b|entropy|gain", sent(visit))


@pytest.mark.parametrize("page", PARTS)
def test_each_page_explains_itself_sets_up_its_scenes_and_checks(page):
    part, visit = PARTS[page], Visit(page)
    assert part.formula in visit.text
    for answer, why in part.check.answers.items():
        assert (
            f"{'Right' if answer == part.check.right else 'No'}. {why}"
            in visit.set("radio", "guide_check", answer).text
        )
    for scene in part.scenes:
        visit.app.button(key=f"try_{scene.title}").click()
        assert scene.point in visit.run().text and not visit.errors and "hide" not in visit.address


@pytest.mark.parametrize("page", PAGES)
def test_one_notation_holds_everywhere(page):
    visit = Visit(page, SECTIONS.replace("glossary", "zero code trees coins").replace("others", ""), notation="gain")
    labels = [each.label for kind in ("expander", "radio", "button") for each in visit.app.get(kind)]
    said = [
        sent(visit),
        *labels,
        *(each.value for each in visit.app.markdown),
        *(str(chart.layout) for chart in visit.charts),
    ]
    assert re.findall(r".{0,20}\b[HYW]\b.{0,20}", " ".join(said)) == []


@pytest.mark.parametrize(
    ("page", "section", "shown"),
    [
        ("questions", "strategy", "Halving the sorted list"),
        ("entropy", "lookup", "log₂ n"),
        ("split", "working", "The left child"),
        ("scoreboard", "board", "no split"),
        ("tree", "board", "counted afresh"),
    ],
)
def test_a_projector_puts_any_section_on_screen(page, section, shown):
    visit = Visit(page, projector="true")
    assert shown not in visit.text and shown in visit.set("selectbox", "show", section).text
    assert visit.address["show"] == section


def test_the_pseudocode_is_lit_where_the_tree_is():
    def lit(visit):
        return re.findall(
            r"aria-current=step><span>(.*?)</span><em>(.*?)<", " ".join(e.proto.body for e in visit.app.get("html"))
        )

    visit = Visit("tree", side="code", hide="true")
    assert lit(visit)[0] == ("best ← BestAttribute(rows)", "?")
    assert lit(visit.click("Reveal")) == [("ID3(its rows)", "1 leaf, 2 to split")]
    assert lit(visit.point("tree", "pick", 1)) == [("if they are pure: return a leaf", "Yes")]


def test_only_the_students_game_says_why_six_are_too_few_and_the_practice_menu_is_grouped():
    assert [
        any("six" in each.label for each in Visit("questions", preset=p).app.expander) for p in ("students", "four")
    ] == [True, False]
    visit = Visit("practice").set("selectbox", "group", "Course tables")
    assert visit.address["kind"] == "poll" and len(visit.app.selectbox(key="kind").options) == 4
