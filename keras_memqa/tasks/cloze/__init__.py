"""Filling a blank from an article."""
