"""The sections that turn watching into doing: the working, the checker and the lookup table."""
