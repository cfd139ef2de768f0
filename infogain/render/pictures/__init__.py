"""Pictures of rows, as SVG. One drawing serves the page, the command and a notebook.

mark    one row, in its class's colour and shape
heap    a group of rows as marks, or as a stacked bar when they are too many. Its width is its weight.
ribbon  a branch, striped by class, and as thick as its rows are many
room    the space that a picture may take, in units of which its text is 14
"""
