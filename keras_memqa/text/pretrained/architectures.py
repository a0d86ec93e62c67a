"""What BERT, RoBERTa and DistilBERT call their sizes and weights. The computation is the same in all."""

from typing import Any, NamedTuple

from keras_memqa.errors import InputError


class Sizes(NamedTuple):
    """`positions` is the most tokens that it reads at once. With no segments of its own, `segments` is 1."""

    vocabulary: int
    positions: int
    segments: int
    dim: int
    layers: int
    heads: int
    hidden_units: int
    epsilon: float


class Architecture(NamedTuple):
    """Where a checkpoint keeps each weight.

    Attributes:
        block: What the names of a block's weights start with, given its number.
        sublayers: Its name for each sublayer of a block.
        poolers: The names that the dense layer over the first token may have. The first found counts.
        pooler_activation: That layer's.
        classifier: The dense layer over the pooler's output.
    """

    block: str
    sublayers: dict[str, str]
    poolers: tuple[str, ...]
    pooler_activation: str
    classifier: str


_BERT = Architecture(
    block="encoder.layer.{}.",
    sublayers={
        "query": "attention.self.query",
        "key": "attention.self.key",
        "value": "attention.self.value",
        "attention_output": "attention.output.dense",
        "attention_norm": "attention.output.LayerNorm",
        "hidden": "intermediate.dense",
        "hidden_output": "output.dense",
        "hidden_norm": "output.LayerNorm",
    },
    poolers=("pooler.dense",),
    pooler_activation="tanh",
    classifier="classifier",
)
_ROBERTA = _BERT._replace(poolers=("classifier.dense", "pooler.dense"), classifier="classifier.out_proj")
_DISTILBERT = Architecture(
    block="transformer.layer.{}.",
    sublayers={
        "query": "attention.q_lin",
        "key": "attention.k_lin",
        "value": "attention.v_lin",
        "attention_output": "attention.out_lin",
        "attention_norm": "sa_layer_norm",
        "hidden": "ffn.lin1",
        "hidden_output": "ffn.lin2",
        "hidden_norm": "output_layer_norm",
    },
    poolers=("pre_classifier",),
    pooler_activation="relu",
    classifier="classifier",
)
_BY_MODEL_TYPE = {"bert": _BERT, "roberta": _ROBERTA, "distilbert": _DISTILBERT}
_DISTILBERT_KEYS = {
    "dim": "hidden_size",
    "n_layers": "num_hidden_layers",
    "n_heads": "num_attention_heads",
    "hidden_dim": "intermediate_size",
    "activation": "hidden_act",
}
_COMPUTED_WITH = {"hidden_act": "gelu", "position_embedding_type": "absolute", "is_decoder": False}


def read_config(source: str, config: dict[str, Any]) -> tuple[Architecture, Sizes]:
    """From a `config.json`. It refuses a network that `TransformerBlock` would compute wrongly."""
    model_type = config.get("model_type")
    if model_type is None:
        raise InputError(
            f"{source}: its config.json names no model_type. "
            "An encoder must be in Hugging Face's format, which a keras-hub preset is not"
        )
    if model_type not in _BY_MODEL_TYPE:
        raise InputError(
            f"{source}: its model_type is {model_type}, and an encoder's must be one of: "
            + ", ".join(_BY_MODEL_TYPE)
        )
    if model_type == "distilbert":
        config = {_DISTILBERT_KEYS.get(key, key): value for key, value in config.items()}
    for key, value in _COMPUTED_WITH.items():
        if config.get(key, value) != value:
            raise InputError(f"{source}: its {key} is {config[key]}, and an encoder's must be {value}")

    # RoBERTa numbers its positions from after the padding's id.
    unused_positions = config.get("pad_token_id", 1) + 1 if model_type == "roberta" else 0
    sizes = Sizes(
        vocabulary=config["vocab_size"],
        positions=config["max_position_embeddings"] - unused_positions,
        segments=1 if model_type == "distilbert" else config.get("type_vocab_size", 2),
        dim=config["hidden_size"],
        layers=config["num_hidden_layers"],
        heads=config["num_attention_heads"],
        hidden_units=config["intermediate_size"],
        epsilon=config.get("layer_norm_eps", 1e-12),
    )
    return _BY_MODEL_TYPE[model_type], sizes
