"""The lecture: scenes that are states of the other pages, stepped through with a clicker."""
