"""The mathematics. Read it in this order: measures, split, best_attribute, grow, prune.

label      the column to predict, Y. It holds classes, or a measurement.
attribute  a column to predict it from, W
question   how an attribute sends rows to branches: by value, by a cut, or by two groups of values
split      what the label adds up to in each branch: a count of each class, or a measurement's sums
impurity   how mixed a group is: its entropy, Gini impurity, error or variance
gain       the bits of entropy that a split removes, I(Y;W) = H(Y) − H(Y|W)
criterion  the score of a split that picks the winner
fork       a node that asks a question. Any other node is a leaf.
weight     how many rows a row counts as

fast/ only counts. You can read all the rest without it.
"""
