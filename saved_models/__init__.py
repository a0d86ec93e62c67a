"""The zoo. It is installed as `keras_memqa.saved_models`."""
