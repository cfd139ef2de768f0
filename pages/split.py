"""The split calculator: four sliders, five bars, and the proof as a picture."""

from infogain.teaching import proofs
from infogain.teaching.readouts import n_log_n_table
from infogain.ui.charts import live
from infogain.ui.frame import areas, display, sections
from infogain.ui.split import controls, results
from infogain.ui.state import visit
from infogain.ui.state.counts import CELLS

MOST_LIVE = 2_000  # Past this range the browser's table would be too large, and charts wait for the release.

live.follow(CELLS, n_log_n=n_log_n_table(4 * min(visit.current().calculator.most, MOST_LIVE)))
(left, _), (right, _) = areas.first_screen().columns(1, 2)
with left:
    controls.lesson_picker()
    results.examples()
    controls.sliders()
with right:
    results.pictures()
    results.words()
    if display.hidden():
        display.ask_first("How much does this split gain?")
results.homework()
if not display.hidden():
    sections.explanation("Why the gain is never negative", "jensen", proofs.NEVER_NEGATIVE)
