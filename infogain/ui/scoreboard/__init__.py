"""The parts of the scoreboard page."""
