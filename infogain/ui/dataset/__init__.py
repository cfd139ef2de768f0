"""Picking a table and showing how it was read, for the scoreboard and the tree alike."""
