"""What makes room for a class: sending only changes, reusing elements, and sharing an example's results."""

import asyncio
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import pytest
from visiting import Visit

from benchmarks.activities import ACTIVITIES
from benchmarks.driving import serving
from benchmarks.student import Student
from infogain.examples import example_bytes
from infogain.ui.state import contents
from infogain.ui.state.memo import Pool

ENTRY = Path(__file__).with_name("entry.py")
# What differs between two servers, or says how a widget came by its value.
ASIDE = re.compile(r"(?m)\$\$ID-\w+|^ *(fragment_id|\w*values?|has_one_shot_effect|\w+_file_id|max_upload\w+):.*\n")


@pytest.fixture(scope="module")
def servers():
    """Ours, and the same pages on Streamlit as it comes."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(ENTRY.parent.parent))
        with serving() as (ours, _), serving(ENTRY) as (plain, _):
            yield ours, plain


def screen_of(student):
    shown = {path: str(each.delta) for path, each in student.shown.items() if "data-session" not in str(each.delta)}
    return {path: ASIDE.sub("", re.sub(r'heard\\": \S+', "", text)) for path, text in shown.items()}


def values_of(student):
    return {key: str(state).partition("\n")[2] for key, state in student.states.items() if "json" not in str(state)}


@pytest.mark.parametrize("name", ACTIVITIES)
def test_a_screen_that_is_sent_only_changes_is_the_one_that_streamlit_would_draw(servers, name):
    async def walk():
        activity = ACTIVITIES[name]
        students = {Student(address, activity.link.format(seed=5), (1440, 760)): Random(1) for address in servers}
        await asyncio.gather(*(student.open() for student in students))
        for _ in range(90 if name == "lecture" else 15):
            await asyncio.gather(*(activity.act(student, draw) for student, draw in students.items()))
            ours, plain = students
            assert screen_of(ours) == screen_of(plain)
            assert (values_of(ours), ours.query) == (values_of(plain), plain.query)
        await asyncio.gather(*(student.socket.close() for student in students))

    asyncio.run(walk())


def test_a_move_of_a_slider_sends_a_small_part_of_the_page(servers):
    async def move():
        await (student := Student(servers[0], "split")).open()
        for count in (5, 6, 7):
            await student.change("l0", double_array_value={"data": [count]})
        await student.socket.close()
        return [each.run == student.run for each in student.shown.values()]

    is_sent = asyncio.run(move())
    assert 0 < sum(is_sent) < len(is_sent) / 10


def test_two_students_share_an_examples_results_and_keep_their_own_choices():
    first, second = (Visit("tree", example="penguins") for _ in range(2))
    assert first.state.tables.open.data(True) is second.state.tables.open.data(True)
    before = second.pictures["tree"]["svg"]
    first.click("Next split").point("tree", "pick", 1).set("selectbox", "label", "island")
    assert second.run().pictures["tree"]["svg"] == before != first.pictures["tree"]["svg"]


def test_nothing_made_from_an_upload_or_a_test_file_is_shared():
    own = example_bytes("tennis")
    visit, pool = Visit("tree", example="tennis", view="test"), contents.of_example("tennis").pool
    pooled = list(pool._results)
    visit.app.file_uploader[-1].set_value(("test.csv", own, "text/csv"))
    assert "Tested on the file" in visit.run().text and set(pool._results) == set(pooled)
    first, second = (Visit("scoreboard").upload(own).state.tables.open for _ in range(2))
    assert first.contents.pool is None and first.data(True) is not second.data(True)


def test_a_pool_drops_what_was_used_longest_ago():
    pool, computed = Pool(2), []
    for key in "abacab":
        pool(key, lambda key=key: computed.append(key))
    assert computed == [*"abcb"]


def test_a_result_that_many_ask_for_at_once_is_computed_once_and_again_if_that_fails():
    pool, tries, everyone = Pool(2), [], threading.Barrier(8)

    def compute():
        tries.append(None)
        return 1 / (len(tries) - 1)

    def ask():
        everyone.wait()
        return pool(("gain", {"a": [1]}), compute)

    with ThreadPoolExecutor(8) as threads:
        answers = [threads.submit(ask) for _ in range(8)]
    assert sorted(str(each.exception() or each.result()) for each in answers) == ["1.0"] * 7 + ["division by zero"]
