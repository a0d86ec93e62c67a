"""The default story model. It is this project's own, not a paper's."""

import keras
from keras import ops

from keras_memqa.layers import LinkedMemory, PointerDecoder, WordBlanking
from keras_memqa.models.encoders import inputs_of, word_embedding
from keras_memqa.models.recipes import qa_model
from keras_memqa.recipe import Between, Recipe
from keras_memqa.spec import Spec

RECIPE = Recipe(learning_rate=0.005, schedule="cosine", epochs=40, weight_decay=0.05, clip=1.0, restarts=3)
SEARCH = {
    "learning_rate": Between(0.002, 0.01),
    "weight_decay": [0.01, 0.05, 0.2],
    "dim": [16, 32, 64],
    "units": [64, 128, 256],
    "rounds": [2, 3, 4, 6],
    "blanking": [0.1, 0.4, 0.6],
}


def linked(
    spec: Spec,
    dim: int = 32,
    units: int = 128,
    rounds: int = 4,
    blanking: float = 0.4,
    along_time: bool = True,
    along_words: bool = True,
    pointer: bool = True,
) -> keras.Model:
    """Facts exchange messages through the words they share; the answer is written or pointed at.

    It reads the whole story. Its evidence has a step for each round, where the question's words
    heard from, and a last step, where the answer points.

    Args:
        dim: The width of a token's state; a multiple of 4.
        units: The width of a sentence's reading.
        rounds: How many times messages are passed.
        blanking: The highest rate at which training hides a word's vector.
        along_time, along_words, pointer: Switch off a part, to see what it contributes.
    """
    inputs = inputs_of(spec)
    story, question = inputs["story"], inputs["question"]
    embedding = word_embedding(spec, dim, stddev=0.5)
    blanked = WordBlanking(spec.vocabulary_size, blanking)
    facts, query = blanked([embedding(story), embedding(question)], [story, question])
    memory = LinkedMemory(units, rounds, along_time=along_time, along_words=along_words)
    state, heard, tokens = memory(
        query, facts, question, story, return_attention_scores=True, return_tokens=True
    )
    written = spec.uncopied_words if pointer else spec.answer_words
    words, pointed, pointed_facts = PointerDecoder(written, spec.answer_length, dtype="float32")(
        state, tokens, story
    )
    if not pointer:
        return qa_model(spec, inputs, {"words": words, "attention": heard}, "linked")
    attention = ops.concatenate([ops.cast(heard, "float32"), pointed_facts], axis=1)
    return qa_model(spec, inputs, {"words": words, "pointer": pointed, "attention": attention}, "linked")
