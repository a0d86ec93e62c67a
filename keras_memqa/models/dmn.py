"""Ask Me Anything: Dynamic Memory Networks for NLP (Kumar et al. 2016, arXiv:1506.07285)."""

import keras
from keras import ops

from keras_memqa.errors import check_name
from keras_memqa.layers import AnswerDecoder, EpisodicMemory
from keras_memqa.models.input_modules import STORY_MODULES, InputModule, Reading, read
from keras_memqa.models.recipes import qa_model
from keras_memqa.recipe import Between, Recipe
from keras_memqa.spec import Spec
from keras_memqa.tensors.types import Tensor

RECIPE = Recipe(
    optimizer="muon",
    learning_rate=0.01,
    schedule="cosine",
    epochs=50,
    weight_decay=0.5,
    clip=1.0,
    supporting=1.0,
    restarts=3,
    good_enough=0.95,
)
_ON_WORDS = {"optimizer": "adam", "learning_rate": 0.005, "weight_decay": 0.1, "dropout": 0.25, "restarts": 1}
FOR_TASK = {
    "classify": _ON_WORDS | {"passes": 2, "epochs": 4, "batch_size": 128},
    "tag": _ON_WORDS | {"passes": 1, "epochs": 6},
}
WITH_ENCODER = {"epochs": 3, "batch_size": 32}
SEARCH = {
    "learning_rate": Between(0.003, 0.02),
    "weight_decay": [0.1, 0.5, 1.5],
    "units": [32, 48, 80],
    "passes": [2, 3, 5],
    "input_module": ["sentences", "gru", "bigru", "fusion"],
    "dropout": [0.0, 0.1, 0.25],
}


def dmn(
    spec: Spec,
    units: int = 48,
    passes: int = 5,
    input_module: str | InputModule = "sentences",
    end_of_passes: bool = True,
    dropout: float = 0.1,
    memory_size: int = 130,
    finetune: bool = True,
) -> keras.Model:
    """The DMN: episodes, a GRU memory, and an answer written word by word, or a label.

    In a story a pass sums the facts by ordered gates. In a text it runs the gated GRU over the words.

    Args:
        units: The width of the embeddings, the facts and the memory.
        passes: How many times the facts are read; with `end_of_passes`, the most. With 0, the answer
            comes from their mean.
        input_module: For a story, `sentences`, `gru` (the paper's), `bigru`, `fusion`, or a function from
            its ids, the word embedding and `units` to facts, `(batch, facts, dim)`.
        end_of_passes: Lets the network stop reading a story by itself.
        dropout: The dropout on the facts and before the answer.
        memory_size: How many of a story's latest facts are read.
        finetune: Whether the task's pretrained encoder learns too, if it has one.
    """
    if isinstance(input_module, str):
        input_module = STORY_MODULES[check_name("input_module", input_module, STORY_MODULES)]
    reading = read(
        spec,
        dim=units,
        units=units,
        dropout=dropout,
        story_module=input_module,
        memory_size=memory_size,
        finetune=finetune,
    )

    if passes:
        if "story" in reading.inputs:
            episodic = EpisodicMemory(
                units, passes, gate="ordered", episode="sum", update="gru", end_of_passes=end_of_passes
            )
        else:
            episodic = EpisodicMemory(units, passes, episode="gated_gru", update="gru")
        memory, attention = episodic(
            reading.question, reading.facts, memory_mask=reading.mask, return_attention_scores=True
        )
    else:
        memory, attention = _mean_of_facts(reading)

    if spec.answer_words:
        decoder = AnswerDecoder(spec.answer_words, spec.answer_length, dtype="float32")
        memory = keras.layers.Dropout(dropout)(memory)
        outputs = {"words": decoder(memory, reading.question), "attention": attention}
    else:
        memory = keras.layers.Dropout(dropout)(memory)
        outputs = reading.outputs(memory, attention)
    return qa_model(spec, reading.inputs, outputs, "dmn")


def _mean_of_facts(reading: Reading) -> tuple[Tensor, Tensor]:
    """What stands in for the episodic memory: the facts' mean plus the question, and that even attention."""
    is_fact = ops.cast(ops.expand_dims(reading.mask, 1), reading.facts.dtype)
    fact_count = ops.maximum(ops.sum(is_fact, axis=-1, keepdims=True), 1)
    attention = is_fact / fact_count
    mean = ops.matmul(attention, reading.facts)[:, 0]
    return mean + reading.question, attention
