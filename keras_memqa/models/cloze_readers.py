"""The four networks of Teaching Machines to Read and Comprehend (Hermann et al. 2015, arXiv:1506.03340).

The paper's networks end in a softmax over all words and markers. With `pointer`, a reader attends to
the mentions alone, and an entity gets the attention of all its mentions (Kadlec et al. 2016).
docs/models.md lists what lets them learn from thousands of questions, where the paper has 380,298.
"""

import keras
from keras import ops

from keras_memqa.layers import AttentiveReader, ImpatientReader, LongBiLSTM
from keras_memqa.layers._common import sum_after
from keras_memqa.models.cloze_heads import pointer_head, softmax_head
from keras_memqa.models.cloze_text import EmbeddedText
from keras_memqa.models.encoders import Tensor
from keras_memqa.models.recipes import qa_model
from keras_memqa.recipe import Between, Recipe
from keras_memqa.spec import Spec

# Compiling each length of article would take longer than XLA saves.
RECIPE = Recipe(epochs=3, learning_rate=0.005, schedule="cosine", weight_decay=0.05, clip=1.0, jit=False)
SEARCH = {
    "learning_rate": Between(0.001, 0.01),
    "dim": [24, 48, 96],
    "units": [24, 48, 96],
    "dropout": [0.0, 0.2, 0.4],
}

# The forget gate of the deep LSTM's marker cell starts nearly open: it keeps half over 100 mentions.
_FORGET_BIAS = 5.0


def attentive_reader_cloze(
    spec: Spec,
    dim: int = 24,
    units: int = 24,
    dropout: float = 0.2,
    pointer: bool = True,
    features: bool = True,
) -> keras.Model:
    """One look at the article, guided by the two ends of the question's reading.

    Args:
        dim: The width of the word vectors.
        units: The width of each direction of the LSTMs.
        dropout: The dropout on the word vectors.
        pointer: Point at a mention. Without it, choose among all words and markers, as the paper does.
        features: Mark the tokens that are in the question and, with `pointer`, how each mention matches.
    """
    text = EmbeddedText(spec, dim, dropout, features)
    question = text.read_question(units)
    memory, mask = _memory(text, question, units, pointer, features)
    reader = AttentiveReader(2 * units)
    state, attention = reader(_final_states(question), memory, memory_mask=mask, return_attention_scores=True)
    outputs = _outputs(text, state, attention, attention[:, 0], pointer)
    return qa_model(spec, text.inputs, outputs, "attentive_reader_cloze")


def impatient_reader(
    spec: Spec,
    dim: int = 24,
    units: int = 24,
    dropout: float = 0.2,
    pointer: bool = True,
    features: bool = True,
) -> keras.Model:
    """A new look at each token of the question; the last one points. The options are as above."""
    text = EmbeddedText(spec, dim, dropout, features)
    question = text.read_question(units)
    memory, mask = _memory(text, question, units, pointer, features)
    reader = ImpatientReader(2 * units)
    state, attention = reader(
        question, memory, memory_mask=mask, query_mask=text.question_mask, return_attention_scores=True
    )
    outputs = _outputs(text, state, attention, _at_last_token(attention, text.question_mask), pointer)
    return qa_model(spec, text.inputs, outputs, "impatient_reader")


def uniform_reader(spec: Spec, dim: int = 24, units: int = 24, dropout: float = 0.2) -> keras.Model:
    """The attentive reader with the same attention on every token, which shows what attention is worth."""
    text = EmbeddedText(spec, dim, dropout, features=False)
    tokens = text.read_article(units)
    mean_token = keras.layers.GlobalAveragePooling1D()(tokens, mask=_with_first_token(text.article_mask))
    joint_embedding = keras.layers.Dense(2 * units, "tanh")
    query = _final_states(text.read_question(units))
    state = joint_embedding(ops.concatenate([mean_token, query], axis=-1))
    outputs = softmax_head(text, state, weights=ops.ones_like(text.mention_markers))
    return qa_model(spec, text.inputs, outputs, "uniform_reader")


def deep_lstm(spec: Spec, dim: int = 24, units: int = 24, dropout: float = 0.2) -> keras.Model:
    """Two bidirectional LSTMs over the question, a delimiter and the article. Both see the words."""
    text = EmbeddedText(spec, dim, dropout, features=False)
    tokens, mask = text.joined()
    lower = LongBiLSTM(units)(tokens, mask=mask)
    upper = LongBiLSTM(units)(ops.concatenate([tokens, lower], axis=-1), mask=mask)
    state = ops.concatenate([_final_states(lower), _final_states(upper)], axis=-1)
    mentions = text.at_mentions(ops.concatenate([lower, upper], axis=-1), is_joined=True)
    outputs = softmax_head(text, state, _left_in_cell(mentions, text.mention_markers > 0))
    return qa_model(spec, text.inputs, outputs, "deep_lstm")


def _memory(
    text: EmbeddedText, question: Tensor, units: int, pointer: bool, features: bool
) -> tuple[Tensor, Tensor]:
    """What a reader attends to, and its mask: the article's tokens or, with `pointer`, its mentions."""
    tokens = text.read_article(units)
    if pointer and features:
        matches = keras.layers.Dense(2 * units, "relu")(text.inputs["features"])
        return ops.concatenate([text.at_mentions(tokens), matches], axis=-1), text.mention_markers > 0
    tokens = ops.concatenate([tokens, text.nearby_matches(question)], axis=-1)
    if pointer:
        return text.at_mentions(tokens), text.mention_markers > 0
    return tokens, text.article_mask


def _outputs(
    text: EmbeddedText, state: Tensor, attention: Tensor, last_look: Tensor, pointer: bool
) -> dict[str, Tensor]:
    """`attention` is `(batch, looks, slots)`, and `last_look` the one of those that answers."""
    if pointer:
        return pointer_head(last_look)
    on_mentions = text.at_mentions(ops.expand_dims(last_look, -1))[..., 0]
    return softmax_head(text, state, on_mentions) | {"attention": attention}


def _left_in_cell(mentions: Tensor, mask: Tensor) -> Tensor:
    """How much of each mention's marker an LSTM cell holds at the end, `(batch, mentions)`.

    At each mention the cell becomes `forget * cell + input * marker`, with gates from the state there.
    """
    input_gate, forget_gate = ops.unstack(keras.layers.Dense(2, dtype="float32")(mentions), axis=-1)
    log_kept = ops.where(mask, ops.log_sigmoid(forget_gate + _FORGET_BIAS), 0.0)
    return ops.sigmoid(input_gate) * ops.exp(sum_after(log_kept))


def _final_states(states: Tensor) -> Tensor:
    """Of a `LongBiLSTM`'s outputs, the last forward state and the first backward one: `(batch, 2 units)`."""
    units = states.shape[-1] // 2
    return ops.concatenate([states[:, -1, :units], states[:, 0, units:]], axis=-1)


def _at_last_token(attention: Tensor, question_mask: Tensor) -> Tensor:
    """From `(batch, question tokens, slots)`, the step of each question's last real token."""
    length = ops.sum(ops.cast(question_mask, "int32"), axis=1)
    last = ops.maximum(length - 1, 0)
    return ops.take_along_axis(attention, last[:, None, None], axis=1)[:, 0]


def _with_first_token(mask: Tensor) -> Tensor:
    """The mask, but always true at the first token, so that the mean of an empty article is not 0 over 0."""
    token_number = ops.cumsum(ops.ones_like(mask, "int32"), axis=1)
    return ops.logical_or(mask, token_number < 2)
