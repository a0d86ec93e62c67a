"""The tasks and their models by name, readable without importing Keras."""

from dataclasses import dataclass

from keras_memqa.errors import check_name


@dataclass(frozen=True)
class Architecture:
    """A builder in `keras_memqa.models`, and the names of its options; a test keeps them in step."""

    builder: str
    options: tuple[str, ...]


def _builder(name: str, options: str) -> Architecture:
    return Architecture(name, tuple(options.split()))


# A task's first model is its default.
MODELS = {
    "story": {
        "linked": _builder("linked", "dim units rounds blanking along_time along_words pointer"),
        "babi_rnn": _builder("babi_rnn", "dim units cell dropout"),
        "memn2n": _builder("memn2n", "hops dim tying position memory_size empty_rate"),
        "kv_memnn": _builder("kv_memnn", "hops dim memory_size"),
        "dmn": _builder("dmn", "units passes input_module end_of_passes dropout memory_size"),
        "dmn_plus": _builder("dmn_plus", "units passes dropout memory_size"),
        "attentive_reader": _builder("attentive_reader", "dim units cell dropout"),
    },
    "knowledge": {
        "kv_memnn": _builder("kv_memnn_lookup", "dim dropout"),
        "memn2n": _builder("memn2n_lookup", "dim dropout"),
    },
}

# How documents become keys; the first is the default.
REPRESENTATIONS = ("titled", "centred", "windows", "sentences")


def architecture(task: str, model: str | None = None) -> Architecture:
    """A task's model of that name, or its default."""
    models = MODELS[check_name("task", task, MODELS)]
    return models[check_name(f"{task} model", model or next(iter(models)), models)]
