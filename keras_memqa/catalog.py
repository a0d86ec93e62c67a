"""The tasks and their models by name, readable without importing Keras."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from keras_memqa.errors import check_name

TABLES_FILE = "tables.json"
PASSAGES_FILE = "passages.json"
# What the files are named after from which a stopped indexing goes on.
VECTORS_CHECKPOINT = "vectors"


@dataclass(frozen=True)
class TaskClass:
    """A class of `keras_memqa.tasks`, and what the command line can make one from.

    Attributes:
        name: The class's name.
        sources: The options that it takes, beside `--train` and `--valid`, without their dashes.
        needs: One of these options must be given.
        made_by: The class whose `for_model` makes it, if it is not made directly.
        is_default: Whether its models may be chosen by the sources alone, without `--model`.
        default_for: A source for which it comes before the task's first class. It keeps that source whole,
            and not as facts, and its model comes trained.
        state_file: Then the file by which a model folder shows that it is of this class.
    """

    name: str
    sources: tuple[str, ...]
    needs: tuple[str, ...] = ("train",)
    made_by: str | None = None
    is_default: bool = True
    default_for: str | None = None
    state_file: str | None = None

    @property
    def comes_trained(self) -> bool:
        return self.default_for is not None

    def takes(self, sources: Collection[str]) -> bool:
        return set(sources) <= set(self.sources)


@dataclass(frozen=True)
class Architecture:
    """A builder in `keras_memqa.models`, its options (a test keeps them in step), its paper and its task."""

    builder: str
    options: tuple[str, ...]
    paper: str
    task_class: TaskClass


@dataclass(frozen=True)
class Context:
    """What `ask` must be given beside the question.

    Attributes:
        called: The word for it in messages.
        is_text: Whether the model takes the file's text, and not its path.
        or_candidates: Whether a list of candidates will do in its place.
    """

    called: str
    is_text: bool = True
    or_candidates: bool = False


_MEANINGS = ("vectors", "encoder")
_KNOWLEDGE = ("facts", "table", "documents")
_READING_KNOWLEDGE = ("key", "split", "entities", "extract", "save_facts")

_STORY = TaskClass("StoryQA", ("vectors",))
_LOOKUP = TaskClass(
    "KnowledgeQA", (*_KNOWLEDGE, *_READING_KNOWLEDGE, *_MEANINGS, "representation"), needs=_KNOWLEDGE
)
_TABLES = TaskClass(
    "TableQA",
    ("table", "key", "split", "save_facts", "encoder"),
    needs=("table",),
    default_for="table",
    state_file=TABLES_FILE,
)
_PASSAGES = TaskClass(
    "PassageQA",
    ("documents", "encoder", "reranker", "reader"),
    needs=("documents",),
    default_for="documents",
    state_file=PASSAGES_FILE,
)
_EMBEDDING = TaskClass(
    "EmbeddingQA",
    (*_KNOWLEDGE, *_READING_KNOWLEDGE, *_MEANINGS, "aliases", "paraphrases"),
    needs=_KNOWLEDGE,
    made_by="KnowledgeQA",
    is_default=False,
)
_CLOZE = TaskClass("ClozeQA", _MEANINGS)
_SELECT = TaskClass("SelectQA", _MEANINGS, needs=("train", "encoder"))
_CLASSIFY = TaskClass("ClassifyQA", _MEANINGS)
_TAG = TaskClass("TagQA", _MEANINGS)
_VISUAL = TaskClass("VisualQA", (*_MEANINGS, "backbone"))

_MERITY = "Merity 2015, a Keras example"
_SUKHBAATAR = "Sukhbaatar et al. 2015, arXiv:1503.08895"
_MILLER = "Miller et al. 2016, arXiv:1606.03126"
_KUMAR = "Kumar et al. 2016, arXiv:1506.07285"
_XIONG = "Xiong et al. 2016, arXiv:1603.01417"
_HERMANN = "Hermann et al. 2015, arXiv:1506.03340"
_YANG = "Yang et al. 2015, ACL D15-1237"
_BORDES_SUBGRAPHS = "Bordes et al. 2014a, arXiv:1406.3676"
_BORDES_TRIPLES = "Bordes et al. 2014b, arXiv:1404.4326"
_BORDES_MEMORY = "Bordes et al. 2015, arXiv:1506.02075"


def _entry(task_class: TaskClass, builder: str, options: str, paper: str) -> Architecture:
    return Architecture(builder, tuple(options.split()), paper, task_class)


def _on_words(task_class: TaskClass) -> dict[str, Architecture]:
    return {
        "dmn": _entry(task_class, "dmn", "units passes dropout finetune", _KUMAR),
        "attentive_reader": _entry(
            task_class, "attentive_reader", "dim units cell dropout finetune", _HERMANN
        ),
    }


# A task's default is the first of its models that takes the sources given, unless one is `default_for` them.
MODELS = {
    "story": {
        "linked": _entry(
            _STORY,
            "linked",
            "dim units rounds blanking along_time along_words pointer most_rounds",
            "this project",
        ),
        "babi_rnn": _entry(_STORY, "babi_rnn", "dim units cell dropout", _MERITY),
        "memn2n": _entry(_STORY, "memn2n", "hops dim tying position memory_size empty_rate", _SUKHBAATAR),
        "kv_memnn": _entry(_STORY, "kv_memnn", "hops dim memory_size", _MILLER),
        "dmn": _entry(_STORY, "dmn", "units passes input_module end_of_passes dropout memory_size", _KUMAR),
        "dmn_plus": _entry(_STORY, "dmn_plus", "units passes dropout memory_size", _XIONG),
        "attentive_reader": _entry(_STORY, "attentive_reader", "dim units cell dropout", _HERMANN),
    },
    "knowledge": {
        "kv_memnn": _entry(_LOOKUP, "kv_memnn_lookup", "dim dropout", _MILLER),
        "memn2n": _entry(_LOOKUP, "memn2n_lookup", "dim dropout", _SUKHBAATAR),
        "table_reader": _entry(_TABLES, "table_reader", "trained", "this project"),
        "passage_reader": _entry(_PASSAGES, "passage_reader", "trained", "this project"),
        "triple_embedding": _entry(_EMBEDDING, "triple_embedding", "dim", _BORDES_TRIPLES),
        "subgraph_embedding": _entry(
            _EMBEDDING, "subgraph_embedding", "dim answer candidates", _BORDES_SUBGRAPHS
        ),
        "fact_memnn": _entry(_EMBEDDING, "fact_memnn", "dim", _BORDES_MEMORY),
    },
    "cloze": {
        "attentive_reader": _entry(
            _CLOZE, "attentive_reader_cloze", "dim units dropout pointer features", _HERMANN
        ),
        "impatient_reader": _entry(
            _CLOZE, "impatient_reader", "dim units dropout pointer features", _HERMANN
        ),
        "uniform_reader": _entry(_CLOZE, "uniform_reader", "dim units dropout", _HERMANN),
        "deep_lstm": _entry(_CLOZE, "deep_lstm", "dim units dropout", _HERMANN),
        "max_frequency": _entry(_CLOZE, "max_frequency", "", _HERMANN),
        "exclusive_frequency": _entry(_CLOZE, "exclusive_frequency", "", _HERMANN),
        "word_distance": _entry(_CLOZE, "word_distance", "", _HERMANN),
        "frame_semantic": _entry(_CLOZE, "frame_semantic", "", _HERMANN),
    },
    "select": {
        "kv_memnn": _entry(_SELECT, "kv_memnn_select", "dim hops window dropout finetune", _MILLER),
        "memn2n": _entry(_SELECT, "memn2n_select", "dim hops dropout finetune", _SUKHBAATAR),
        "word_count": _entry(_SELECT, "word_count", "", _YANG),
        "weighted_word_count": _entry(_SELECT, "weighted_word_count", "", _YANG),
    },
    "classify": _on_words(_CLASSIFY),
    "tag": _on_words(_TAG),
    "visual": {"dmn_plus": _entry(_VISUAL, "dmn_plus", "units passes dropout", _XIONG)},
}

# The tasks that cannot answer from the question alone.
CONTEXTS = {
    "story": Context("story"),
    "cloze": Context("article"),
    "select": Context("passage", or_candidates=True),
    "visual": Context("picture", is_text=False),
}

# The knowledge models that rank facts by their embeddings.
EMBEDDING_MODELS = tuple(
    name for name, entry in MODELS["knowledge"].items() if entry.task_class is _EMBEDDING
)
# How documents become keys; the first is the default.
REPRESENTATIONS = ("titled", "centred", "windows", "sentences")


def models_of(task: str) -> dict[str, Architecture]:
    return MODELS[check_name("task", task, MODELS)]


def models_taking(task: str, sources: Collection[str]) -> list[str]:
    """The task's models that take all of these sources."""
    return [name for name, entry in models_of(task).items() if entry.task_class.takes(sources)]


def default_model(task: str, sources: Collection[str] = ()) -> str:
    """The model for these sources where none is named; the task's first, if none takes them."""
    models = models_of(task)
    fitting = [name for name in models_taking(task, sources) if models[name].task_class.is_default]
    preferred = [name for name in fitting if models[name].task_class.default_for in sources]
    return (preferred or fitting or list(models))[0]


def source_kept_whole(task: str, files: Collection[str]) -> str | None:
    """The `default_for` of the class that saved a model folder with these files."""
    classes = (entry.task_class for entry in models_of(task).values())
    return next((one.default_for for one in classes if one.state_file in files), None)


def architecture_for(task: Any, model: str | None = None) -> Architecture:
    """The model of that name for a `Task` object, or else the one that its class has as its own default."""
    classes = [kind.__name__ for kind in type(task).__mro__]
    own = (
        name
        for name, entry in models_of(task.name).items()
        if entry.task_class.default_for and entry.task_class.name in classes
    )
    return architecture(task.name, model or next(own, None))


def architecture(task: str, model: str | None = None) -> Architecture:
    """A task's model of that name, or its default."""
    models = models_of(task)
    return models[check_name(f"{task} model", model or default_model(task), models)]
