"""The tasks and their models by name, readable without importing Keras."""

from dataclasses import dataclass

from keras_memqa.errors import check_name


@dataclass(frozen=True)
class Architecture:
    """A builder in `keras_memqa.models`, its options (a test keeps them in step), and its paper."""

    builder: str
    options: tuple[str, ...]
    paper: str


def _builder(name: str, options: str, paper: str) -> Architecture:
    return Architecture(name, tuple(options.split()), paper)


_SUKHBAATAR = "Sukhbaatar et al. 2015, arXiv:1503.08895"
_MILLER = "Miller et al. 2016, arXiv:1606.03126"
_KUMAR = "Kumar et al. 2016, arXiv:1506.07285"
_XIONG = "Xiong et al. 2016, arXiv:1603.01417"
_HERMANN = "Hermann et al. 2015, arXiv:1506.03340"
_YANG = "Yang et al. 2015, ACL D15-1237"

_ON_WORDS = {
    "dmn": _builder("dmn", "units passes dropout", _KUMAR),
    "attentive_reader": _builder("attentive_reader", "dim units cell dropout", _HERMANN),
}

# A task's first model is its default.
MODELS = {
    "story": {
        "linked": _builder(
            "linked", "dim units rounds blanking along_time along_words pointer", "this project"
        ),
        "babi_rnn": _builder("babi_rnn", "dim units cell dropout", "Merity 2015, a Keras example"),
        "memn2n": _builder("memn2n", "hops dim tying position memory_size empty_rate", _SUKHBAATAR),
        "kv_memnn": _builder("kv_memnn", "hops dim memory_size", _MILLER),
        "dmn": _builder("dmn", "units passes input_module end_of_passes dropout memory_size", _KUMAR),
        "dmn_plus": _builder("dmn_plus", "units passes dropout memory_size", _XIONG),
        "attentive_reader": _builder("attentive_reader", "dim units cell dropout", _HERMANN),
    },
    "knowledge": {
        "kv_memnn": _builder("kv_memnn_lookup", "dim dropout", _MILLER),
        "memn2n": _builder("memn2n_lookup", "dim dropout", _SUKHBAATAR),
        "triple_embedding": _builder("triple_embedding", "dim", "Bordes et al. 2014b, arXiv:1404.4326"),
        "subgraph_embedding": _builder(
            "subgraph_embedding", "dim answer candidates", "Bordes et al. 2014a, arXiv:1406.3676"
        ),
        "fact_memnn": _builder("fact_memnn", "dim", "Bordes et al. 2015, arXiv:1506.02075"),
    },
    "cloze": {
        "attentive_reader": _builder(
            "attentive_reader_cloze", "dim units dropout pointer features", _HERMANN
        ),
        "impatient_reader": _builder("impatient_reader", "dim units dropout pointer features", _HERMANN),
        "uniform_reader": _builder("uniform_reader", "dim units dropout", _HERMANN),
        "deep_lstm": _builder("deep_lstm", "dim units dropout", _HERMANN),
        "max_frequency": _builder("max_frequency", "", _HERMANN),
        "exclusive_frequency": _builder("exclusive_frequency", "", _HERMANN),
        "word_distance": _builder("word_distance", "", _HERMANN),
        "frame_semantic": _builder("frame_semantic", "", _HERMANN),
    },
    "select": {
        "kv_memnn": _builder("kv_memnn_select", "dim hops window dropout", _MILLER),
        "memn2n": _builder("memn2n_select", "dim hops dropout", _SUKHBAATAR),
        "word_count": _builder("word_count", "", _YANG),
        "weighted_word_count": _builder("weighted_word_count", "", _YANG),
    },
    "classify": _ON_WORDS,
    "tag": _ON_WORDS,
    "visual": {"dmn_plus": _builder("dmn_plus", "units passes dropout", _XIONG)},
}

# The knowledge models that rank facts by their embeddings.
EMBEDDING_MODELS = ("triple_embedding", "subgraph_embedding", "fact_memnn")
# How documents become keys; the first is the default.
REPRESENTATIONS = ("titled", "centred", "windows", "sentences")


def architecture(task: str, model: str | None = None) -> Architecture:
    """A task's model of that name, or its default."""
    models = MODELS[check_name("task", task, MODELS)]
    return models[check_name(f"{task} model", model or next(iter(models)), models)]
