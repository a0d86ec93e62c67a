"""Small programs over tables, run in TensorFlow ops.

`indexing` makes a `Store` of `Table`s. `executor.execute` runs a `Program` on it: `conditions` picks the
rows, and `operations` makes the answer of them. For each condition, `comparisons` finds the cells that fit,
by `matching` words to them or by the `bounds` that the words spell.
"""
