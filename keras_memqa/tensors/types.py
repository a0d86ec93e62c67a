"""Names for the tensors that pass between a task and a model. They hold for any backend."""

from typing import Any

Tensor = Any
Tensors = dict[str, Tensor]
# A model's inputs and its targets, dense or ragged, an example a row.
Encoded = tuple[Tensors, Tensors]

# The id of a word that is not in the vocabulary. Padding is 0.
UNKNOWN = 1
