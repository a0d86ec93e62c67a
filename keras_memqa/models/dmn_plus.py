"""Dynamic Memory Networks for Visual and Textual Question Answering.

Xiong, Merity and Socher 2016, arXiv:1603.01417.
"""

import keras

from keras_memqa.layers import EpisodicMemory
from keras_memqa.models.input_modules import read
from keras_memqa.models.recipes import qa_model
from keras_memqa.recipe import Between, Recipe
from keras_memqa.spec import Spec

RECIPE = Recipe(
    optimizer="muon",
    epochs=25,
    batch_size=128,
    learning_rate=0.01,
    schedule="cosine",
    weight_decay=0.6,
    clip=1.0,
    restarts=2,
)
FOR_TASK = {
    "visual": {
        "units": 48,
        "passes": 2,
        "dropout": 0.1,
        "optimizer": "adam",
        "restarts": 1,
        "epochs": 10,
        "batch_size": 32,
        "learning_rate": 0.005,
        "weight_decay": 0.05,
        "jit": False,
    }
}
SEARCH = {
    "learning_rate": Between(0.001, 0.02),
    "weight_decay": [0.05, 0.2, 0.6],
    "units": [48, 80, 128],
    "passes": [1, 2, 3],
    "dropout": [0.0, 0.1, 0.25],
}


def dmn_plus(
    spec: Spec, units: int = 80, passes: int = 3, dropout: float = 0.0, memory_size: int = 130
) -> keras.Model:
    """DMN+: fused sentences or regions, attention-GRU episodes, and an untied ReLU memory update.

    Args:
        units: The width of the embeddings, the facts and the memory.
        passes: How many times the facts are read.
        dropout: The dropout on the facts and before the answer.
        memory_size: How many of a story's latest facts are read.
    """
    # Words that start far apart are told apart sooner, before the stories are learned by heart.
    stddev = 2.0 if "story" in spec.inputs else None
    reading = read(spec, dim=units, units=units, dropout=dropout, memory_size=memory_size, stddev=stddev)
    memory, attention = EpisodicMemory(units, passes)(
        reading.question, reading.facts, memory_mask=reading.mask, return_attention_scores=True
    )
    state = keras.layers.Concatenate()([memory, reading.question])
    state = keras.layers.Dropout(dropout)(state)
    return qa_model(spec, reading.inputs, reading.outputs(state, attention), "dmn_plus")
