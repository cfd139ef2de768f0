"""Starting the lecture, and going from one stage to another."""

from infogain.teaching.scenes import GIVEN, stops
from infogain.ui.state import address, visit


def position() -> int:
    lecture = visit.current().lecture
    return stops().index((lecture.scene, lecture.stage))


def go_to(stop: int) -> None:
    """Within a scene only what its stages set is changed, so that what the lecturer has dragged stays."""
    now = visit.current()
    number, stage = stops()[min(max(stop, 0), len(stops()) - 1)]
    scene, changed = GIVEN[number - 1], None
    if number == now.lecture.scene:
        before, after = scene.query(now.lecture.stage), scene.query(stage)
        changed = {name for name in before | after if before.get(name) != after.get(name)}
    now.begin_lecture()
    now.lecture.scene, now.lecture.stage = number, stage
    now.tables.open.label_choices.looks = {}  # Or a node that was clicked would be shown in the stage's place.
    address.adopt(now, scene.page, scene.query(stage), changed)


def open_scene(number: int) -> None:
    go_to(stops().index((number, 0)))
