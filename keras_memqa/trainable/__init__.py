"""What Keras needs of a model to compile and fit it."""
