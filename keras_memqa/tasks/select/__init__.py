"""Choosing the sentence that answers."""
