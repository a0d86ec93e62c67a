"""The default story model. It is this project's own, not a paper's."""

import keras
from keras import ops

from keras_memqa.layers import LinkedMemory, PointerDecoder, WordBlanking, WordContext
from keras_memqa.models.encoders import inputs_of, word_embedding
from keras_memqa.models.recipes import qa_model
from keras_memqa.recipe import Between, Recipe
from keras_memqa.spec import Spec
from keras_memqa.tensors.types import Tensor

RECIPE = Recipe(
    optimizer="flat_muon",
    learning_rate=0.004,
    schedule="cosine",
    epochs=40,
    most_batch_size=128,
    # A quarter of each weight in a short epoch. With less, it learns a few stories by heart.
    epoch_decay=62.5,
    clip=1.0,
    restarts=3,
)
SEARCH = {
    "learning_rate": Between(0.001, 0.008),
    "epoch_decay": [15.0, 62.5, 100.0],
    "dim": [16, 32, 64],
    "units": [64, 128, 256],
    "rounds": [2, 3, 4, 6],
    "blanking": [0.1, 0.4, 0.6],
}
# The vectors are kept this many times smaller than they are used, so they learn that much faster than the
# matrices. At a rate that suits the vectors, the matrices never learn to tell "A left of B" from its reverse.
_VECTOR_GAIN = 5.0


def linked(
    spec: Spec,
    dim: int = 32,
    units: int = 128,
    rounds: int = 4,
    blanking: float = 0.4,
    along_time: bool = True,
    along_words: bool = True,
    pointer: bool = True,
    most_rounds: int = 24,
) -> keras.Model:
    """Facts exchange messages through the words they share; the answer is written or pointed at.

    It reads the whole story. Its evidence has a step for each of `rounds`, where the question's words
    heard from, and a last step, where the answer points.

    Args:
        dim: The width of a token's state; a multiple of 4.
        units: The width of a sentence's reading.
        rounds: How many times messages are passed at least.
        blanking: The highest rate at which training hides a word's vector.
        along_time, along_words, pointer: Switch off a part, to see what it contributes.
        most_rounds: Outside training, rounds go on until the story has settled, up to this many.
    """
    inputs = inputs_of(spec)
    story_ids = inputs["story"]
    question_ids = inputs["question"]
    facts, query = _word_vectors(spec, story_ids, question_ids, dim, blanking)

    memory = LinkedMemory(
        units, rounds, along_time=along_time, along_words=along_words, most_rounds=most_rounds
    )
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


def _word_vectors(
    spec: Spec, story_ids: Tensor, question_ids: Tensor, dim: int, blanking: float
) -> list[Tensor]:
    """The story's and the question's, each in the light of its sentence."""
    ids = [story_ids, question_ids]
    stddev = 0.5 / _VECTOR_GAIN
    embedding = word_embedding(spec, dim, stddev)
    word_blanking = WordBlanking(spec.vocabulary_size, blanking, stddev=stddev)
    context = WordContext()
    texts = word_blanking([embedding(words) for words in ids], ids)
    return [context(_VECTOR_GAIN * text, words) for text, words in zip(texts, ids, strict=True)]
