"""All in which facts and documents differ for the lookup task."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence

from keras_memqa.knowledge.graph.chains import ChainSearch, WindowSearch
from keras_memqa.knowledge.graph.document_check import DocumentCheck
from keras_memqa.knowledge.graph.fact_check import FactCheck
from keras_memqa.knowledge.graph.index import DocumentIndex, FactIndex, Index
from keras_memqa.knowledge.graph.links import Links
from keras_memqa.knowledge.graph.mentions import MentionFinder
from keras_memqa.knowledge.graph.retrieval import FactRetriever, Retriever, WindowRetriever
from keras_memqa.knowledge.questions.about_documents import DocumentQuestionWriter
from keras_memqa.knowledge.questions.about_facts import FactQuestionWriter
from keras_memqa.knowledge.questions.writer import Generated, QuestionWriter
from keras_memqa.tasks.knowledge.lookup.chain_answers import ChainDecoder
from keras_memqa.tasks.knowledge.lookup.window_answers import WindowDecoder

Related = Mapping[str, Sequence[str]]
Words = Collection[str]


class Source(ABC):
    """An index as the lookup task uses it.

    Attributes:
        fewest_uses: How many keys must have a word for it to get a vector.
    """

    fewest_uses: int

    def __init__(self, index: Index) -> None:
        self.index = index
        self.finder = MentionFinder(index.names, index.link_counts > 0)
        self.links = Links(index)

    @abstractmethod
    def retriever(self) -> Retriever: ...

    @abstractmethod
    def search(self) -> ChainSearch: ...

    @abstractmethod
    def decoder(
        self, learned: Words, words: Words, asked: Words, taught: Words
    ) -> ChainDecoder | WindowDecoder:
        """With its `QuestionCheck`. The arguments are as for `KnowledgeQA`."""

    @abstractmethod
    def _writer(self, related: Related) -> QuestionWriter: ...

    def generated(self, related: Related, given: int) -> list[Generated]:
        """Fewer, the more questions are given; never none, since they teach when not to answer."""
        count = 2000 if given > 4000 else min(8000 + 100 * self.index.common_keys, 16_000)
        writer = self._writer(related)
        return writer.write(count) + writer.write_chained(count // 5)


class Facts(Source):
    index: FactIndex
    fewest_uses = 1

    def retriever(self) -> Retriever:
        return FactRetriever(self.index)

    def search(self) -> ChainSearch:
        return ChainSearch(self.index)

    def decoder(self, learned: Words, words: Words, asked: Words, taught: Words) -> ChainDecoder:
        return ChainDecoder(
            self.links, FactCheck(self.index, self.finder, self.links, learned, words, taught)
        )

    def _writer(self, related: Related) -> QuestionWriter:
        return FactQuestionWriter(self.index, related, seed=0)


class Documents(Source):
    index: DocumentIndex

    def __init__(self, index: Index) -> None:
        super().__init__(index)
        self.fewest_uses = 1 + index.key_count // 10_000

    def retriever(self) -> Retriever:
        return WindowRetriever(self.index)

    def search(self) -> ChainSearch:
        return WindowSearch(self.index)

    def decoder(self, learned: Words, words: Words, asked: Words, taught: Words) -> WindowDecoder:
        # The vocabulary holds the documents' words too, which the model does not know from questions.
        known = set(words).difference(self.index.tokens).union(asked)
        return WindowDecoder(self.links, DocumentCheck(self.index, self.finder, self.links, known, taught))

    def _writer(self, related: Related) -> QuestionWriter:
        return DocumentQuestionWriter(self.index, seed=0)


def source_of(index: Index) -> Source:
    return Facts(index) if isinstance(index, FactIndex) else Documents(index)
