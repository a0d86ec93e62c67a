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
    story_ids = inputs["story"]
    question_ids = inputs["question"]
    embedding = word_embedding(spec, dim, stddev=0.5)
    word_blanking = WordBlanking(spec.vocabulary_size, blanking)
    facts, query = word_blanking([embedding(story_ids), embedding(question_ids)], [story_ids, question_ids])

    memory = LinkedMemory(units, rounds, along_time=along_time, along_words=along_words)
    state, round_attention, tokens = memory(
        query, facts, question_ids, story_ids, return_attention_scores=True, return_tokens=True
    )

    # With the pointer, only the words that cannot be copied from the story need to be written.
    writable_words = spec.uncopied_words if pointer else spec.answer_words
    decoder = PointerDecoder(writable_words, spec.answer_length, dtype="float32")
    word_logits, pointer_logits, pointer_attention = decoder(state, tokens, story_ids)
    if pointer:
        attention = ops.concatenate([ops.cast(round_attention, "float32"), pointer_attention], axis=1)
        outputs = {"words": word_logits, "pointer": pointer_logits, "attention": attention}
    else:
        outputs = {"words": word_logits, "attention": round_attention}
    return qa_model(spec, inputs, outputs, "linked")
