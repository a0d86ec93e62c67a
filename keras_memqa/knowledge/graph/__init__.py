"""The index of entities, keys and values, and the ways through it."""
