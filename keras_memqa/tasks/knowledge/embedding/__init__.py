"""Knowledge as the embedding models rank it."""
