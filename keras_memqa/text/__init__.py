"""Text to tokens and ids, in TensorFlow ops, so that an export does it as training did."""
