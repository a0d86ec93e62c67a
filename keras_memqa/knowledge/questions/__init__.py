"""Training questions, generated from the knowledge."""
