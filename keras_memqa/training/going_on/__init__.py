"""Going on from a trained model: `widening` gives it room for a grown task, and `stages` trains it gently."""
