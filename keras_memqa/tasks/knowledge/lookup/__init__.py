"""Knowledge as the key-value memory network reads it."""
