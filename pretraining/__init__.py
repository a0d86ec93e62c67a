"""What builds the weights that ship with the package. None of it is installed."""
