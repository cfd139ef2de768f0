"""What a student does, again and again, on each page. Each action changes what is on the screen."""

import secrets
from collections.abc import Awaitable, Callable
from random import Random
from typing import NamedTuple

from benchmarks.student import Student


class Activity(NamedTuple):
    title: str
    link: str  # {seed} differs from student to student.
    act: Callable[[Student, Random], Awaitable[float]]


def _another(student: Student, draw: Random, key: str, options: list[str]) -> str:
    state = student.states[key]
    return draw.choice([each for each in options if each not in (state.string_value, *state.string_array_value.data)])


async def change_the_day(student: Student, draw: Random) -> float:
    key = draw.choice([key for key in student.widgets if key.startswith("day_")])
    value = _another(student, draw, key, [option.content for option in student.widgets[key].options])
    return await student.change(key, string_array_value={"data": [value]})


async def ask_a_question(student: Student, draw: Random) -> float:
    tiles = student.data("picture_tiles")["svg"].split('data-act="ask" data-value="')[1:]
    left = [int(tile.partition('"')[0]) for tile in tiles]
    return await (student.point("tiles", "ask", draw.choice(left[:-1])) if len(left) > 1 else student.click("new_game"))


def sliding(*keys: str) -> Callable[[Student, Random], Awaitable[float]]:
    async def slide(student: Student, draw: Random) -> float:
        slider = student.widgets[key := draw.choice(keys)]
        if slider.options:
            return await student.change(
                key, string_array_value={"data": [_another(student, draw, key, slider.options)]}
            )
        stops = [round(i * slider.step, 2) for i in range(round(slider.max / slider.step) + 1)]
        now = student.states[key].double_array_value.data if key in student.states else ()
        return await student.change(key, double_array_value={"data": [draw.choice([s for s in stops if s not in now])]})

    return slide


async def type_counts(student: Student, draw: Random) -> float:
    lines = (f"{draw.randint(1, 40)}, {draw.randint(1, 40)}" for _ in range(3))
    return await student.change("counts", string_value="\n".join(lines))


async def change_the_criterion(student: Student, draw: Random) -> float:
    if "criterion" not in student.widgets:
        return await student.change("section_options", bool_value=True)
    title = _another(student, draw, "criterion", student.widgets["criterion"].options)
    return await student.change("criterion", string_value=title)


async def take_a_step(student: Student, draw: Random) -> float:
    keys = [key for key in ("step_next", "step_next", "step_next", "step_back") if not student.widgets[key].disabled]
    return await student.click(draw.choice(keys))


async def work_a_step(student: Student, draw: Random) -> float:
    """Two actions in three check an answer, or take a hint, which is the slow case: every slip is tried."""
    if not (name := next((key.removeprefix("check_") for key in student.widgets if key.startswith("check_")), "")):
        return await student.click("another")
    if draw.random() < 1 / 3:
        return await student.click(f"show_{name}" if f"show_{name}" in student.widgets else f"hint_{name}")
    options = getattr(student.widgets[f"answer_{name}"], "options", None)
    student.set(f"answer_{name}", string_value=draw.choice(options) if options else f"{draw.random():.3f}")
    return await student.click(f"check_{name}")


async def follow_the_lecture(student: Student, draw: Random) -> float:
    data = student.data("script_lecture")
    stop = data["at"] + 1 if 0 < data["at"] < data["last"] else draw.randint(1, data["last"] - 1)
    return await student.report("script_lecture", press={"name": secrets.token_hex(), "stop": stop})


ACTIVITIES = {
    "start": Activity("Start: change the day", "", change_the_day),
    "questions": Activity("Twenty questions: ask one", "questions?game={seed}", ask_a_question),
    "entropy": Activity("Entropy: move the slider", "entropy", sliding("p_slider")),
    "split": Activity("Split: move a slider", "split", sliding("l0", "l1", "r0", "r1")),
    "table": Activity("Any table: type new counts", "table", type_counts),
    "scoreboard": Activity(
        "Scoreboard on penguins: change the criterion", "scoreboard?example=penguins", change_the_criterion
    ),
    "cuts": Activity("Scoreboard on penguins: walk the cuts", "scoreboard?example=penguins", sliding("cut")),
    "tree": Activity("Tree on penguins: next split, or back", "tree?example=penguins", take_a_step),
    "depth": Activity("Tree on noisy points: change the depth", "tree?example=noisy", sliding("cut_off")),
    "practice": Activity("Practice: check an answer, or take a hint", "practice?seed={seed}", work_a_step),
    "lecture": Activity("Lecture: next stage", "?lecture=1", follow_the_lecture),
}
# The insides of common laptops' and phones' browser windows, as page.js rounds them. Pictures are drawn for each.
WINDOWS = [(1280, 560), (1360, 640), (1440, 760), (1520, 720), (1520, 680), (1480, 800), (1920, 920), (1920, 960)]
WINDOWS += [(1720, 960), (360, 640), (400, 760), (800, 1080)]
