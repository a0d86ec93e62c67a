"""Word vectors and encoders that others trained."""
