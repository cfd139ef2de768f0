"""The parts of the twenty questions page."""
