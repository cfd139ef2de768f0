"""The mathematics. Read it in this order: measures, split, scoreboard, tree.

label      the column to predict, Y
class      one value of the label
attribute  a column to predict it from, W
branch     the rows that share a value of an attribute, or a side of its cut
cut        the number that parts a number attribute in two
split      a table of counts, with a row for each branch and a column for each class
gain       the bits of entropy that a split removes, I(Y;W) = H(Y) − H(Y|W)
"""
