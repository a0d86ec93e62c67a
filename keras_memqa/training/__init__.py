"""Fitting a model to a task: the loop, its callbacks, precision, devices and checkpoints."""
