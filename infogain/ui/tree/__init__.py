"""The parts of the tree page."""
