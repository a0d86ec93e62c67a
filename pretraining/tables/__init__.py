"""The training data and the recipe of `table_reader`."""
