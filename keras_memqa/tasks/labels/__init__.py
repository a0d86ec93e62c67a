"""Tasks whose answers are labels seen in training."""
