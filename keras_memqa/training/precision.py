"""Mixed precision by copying the model, so that Keras's global policy is never touched."""

from typing import Any

import keras


def with_precision(model: keras.Model, policy: str) -> keras.Model:
    """A copy of a functional model, weights included, whose layers compute under `policy`.

    The layers that make an output other than `attention` stay in float32.
    """
    outputs = model.output if isinstance(model.output, dict) else {}
    heads = [tensor._keras_history.operation for name, tensor in outputs.items() if name != "attention"]

    def copy_layer(layer: keras.Layer) -> keras.Layer:
        return type(layer).from_config(_under(layer.get_config(), "float32" if layer in heads else policy))

    network = keras.Model(model.input, model.output, name=model.name)  # without its compilation
    copy = keras.models.clone_model(network, clone_function=copy_layer, recursive=True)
    copy.set_weights(model.get_weights())
    return copy


def computes_in(model: keras.Model, policy: str) -> bool:
    """Whether that is the model's policy: all its layers', or for a mixed one all but the float32 ones'."""
    policies = {layer.dtype_policy.name for layer in model.layers}
    return policies == {"float32"} if policy == "float32" else policies - {"float32"} == {policy}


def _under(config: Any, policy: str) -> Any:
    """A layer's config with every policy replaced, those of wrapped layers too."""
    if not isinstance(config, dict):
        return config
    if config.get("class_name") == "DTypePolicy":
        return policy
    return {key: _under(value, policy) for key, value in config.items()}
