"""The parts of the split calculator."""
