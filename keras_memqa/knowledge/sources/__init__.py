"""Readers of facts, tables, documents and aliases. Nothing here imports TensorFlow."""
