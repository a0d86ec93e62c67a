"""Examples and requests in batches of like size."""
