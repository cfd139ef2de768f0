"""Everything that the user has set lives in one Visit. Widgets, the address and the tab's copy are views of it."""
