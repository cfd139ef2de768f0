"""From bytes or a DataFrame to a Dataset, with a note for each decision that changed something.

files → workbook, arff or delimited (dialect, layout, rows) → table → cells (numbers) → dataset (label, identifiers)
"""
