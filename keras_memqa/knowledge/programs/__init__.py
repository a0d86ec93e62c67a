"""Small programs over tables, run in TensorFlow ops.

`indexing` makes a `Store` of `Table`s. `executor.execute` runs a `Program` on it: `conditions` picks the rows,
by `matching` words to cells or by the `bounds` that they spell, and `operations` makes the answer of them.
"""
