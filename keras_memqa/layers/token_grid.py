"""How `LinkedMemory` lays out a batch, and what it knows of the tokens from their ids alone."""

from keras import ops

from keras_memqa.layers._common import Tensor
from keras_memqa.layers.word_links import WordLinks, both_ways

# Up to this many occurrences, a word's sum grows with their root; past it, it grows no more.
_MANY = 32


def with_query_last(facts: Tensor, query: Tensor) -> Tensor:
    """The query as one more sentence, `(batch, slots + 1, width, dim)`, all padded to one width."""
    batch, slots, fact_width, dim = ops.shape(facts)
    query_width = ops.shape(query)[1]
    # Where both are numbers the maximum must stay one, for JAX.
    static = isinstance(fact_width, int) and isinstance(query_width, int)
    width = max(fact_width, query_width) if static else ops.maximum(fact_width, query_width)
    facts = ops.pad(facts, [[0, 0], [0, 0], [0, width - fact_width], [0, 0]])
    query = ops.pad(query, [[0, 0], [0, width - query_width], [0, 0]])
    sentences = ops.concatenate([facts, query[:, None]], axis=1)
    return ops.reshape(sentences, (batch, slots + 1, width, dim))


class TokenGrid:
    """A batch's tokens as the rows of one long matrix, and its sentences as the rows of another.

    Args:
        words: `(batch, sentences, width)` ids, 0 on padding. The last sentence is the query.
        heads: The gates on each side.
        dtype: What the layer computes in. Counts are float32 whatever it is.

    Attributes:
        links: Sorts the tokens by word, and back by time.
        real: `(tokens, 1)`: 1 for a token, 0 for padding.
        has_words: `(sentences, 1)`: 1 for a sentence that is not all padding.
        marks: `(tokens, 2)`: whether the query has the token's word, and whether the token is the query's.
        same_story, same_word: Where a pass along time, or along words, goes on from the row before.
        in_story, in_query: `(tokens, 1)`, by word: 1 for a token of the facts, or of the query.
        story_count: `(tokens, 1)`, by word: how often the facts have the token's word.
        damping: `(tokens, 1)`, by word: scales a term of the sum over the word's tokens.
    """

    def __init__(self, words: Tensor, heads: int, dtype: str) -> None:
        self.batch, self.sentences, self.width = ops.shape(words)
        self.links = WordLinks(ops.reshape(words, (self.batch, -1)))
        self.same_word = both_ways(ops.cast(self.links.continues, dtype), heads)

        sentence_number = ops.arange(self.batch * self.sentences) % self.sentences
        self.same_story = both_ways(ops.cast(sentence_number > 0, dtype)[:, None, None], heads)

        real = ops.reshape(ops.cast(words > 0, "float32"), (-1, self.width))
        is_query = ops.cast(ops.equal(sentence_number, self.sentences - 1), "float32")
        in_query = ops.reshape(real * is_query[:, None], (-1, 1))
        self.has_words = ops.cast(ops.max(real, axis=1, keepdims=True), dtype)
        real = ops.reshape(real, (-1, 1))
        self.real = ops.cast(real, dtype)

        self.in_story = self.links.by_word(real - in_query)
        self.in_query = self.links.by_word(in_query)
        self.story_count = self.in_story + self.links.of_others(self.in_story)
        query_count = self.in_query + self.links.of_others(self.in_query)
        is_asked = self.links.by_time(ops.minimum(query_count, 1))
        self.marks = ops.cast(ops.concatenate([is_asked, in_query], axis=-1), dtype)

        occurrences = ops.maximum(self.story_count + query_count, 1)
        self.damping = ops.cast(ops.rsqrt(occurrences * ops.maximum(occurrences / _MANY, 1)), dtype)

    def normalised(self, state: Tensor) -> Tensor:
        """`(tokens, dim)` with each token at a root mean square of 1, and padding at 0."""
        mean_square = ops.mean(ops.square(ops.cast(state, "float32")), axis=-1, keepdims=True)
        scale = ops.cast(ops.rsqrt(mean_square + 1e-4), state.dtype)
        return state * (scale * self.real)

    def by_sentence(self, tokens: Tensor) -> Tensor:
        """`(tokens, dim)` as `(batch * sentences, width * dim)`."""
        return ops.reshape(tokens, (self.batch * self.sentences, -1))

    def by_example(self, rows: Tensor) -> Tensor:
        """`(tokens or sentences, dim)` as `(batch, rows of an example, dim)`."""
        return ops.reshape(rows, (self.batch, -1, rows.shape[-1]))

    def of_query(self, tokens: Tensor) -> Tensor:
        """The query's part of `(tokens, dim)`, as `(batch, width * dim)`."""
        return ops.reshape(tokens, (self.batch, self.sentences, -1))[:, -1]

    def of_facts(self, tokens: Tensor, dim: int) -> Tensor:
        """The facts' part of `(tokens, dim)`, as `(batch, slots, width, dim)`."""
        return ops.reshape(tokens, (self.batch, self.sentences, self.width, dim))[:, :-1]
