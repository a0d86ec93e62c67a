"""Documents as a memory: `chunks` cuts them into passages and sentences, and `store` makes tensors."""
