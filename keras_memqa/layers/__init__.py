"""Memory layers for any Keras 3 model. They use `keras.ops` alone, so every backend runs them."""

# These register their classes with Keras, so that this import is enough to load any model of ours.
import keras_memqa.layers.dropout
import keras_memqa.layers.grid_positions
import keras_memqa.layers.recurrent
import keras_memqa.layers.words_and_columns
import keras_memqa.text.pretrained.semantic_memory
import keras_memqa.text.pretrained.transformer
import keras_memqa.trainable  # noqa: F401
from keras_memqa.layers.answer_decoder import AnswerDecoder
from keras_memqa.layers.attentive_reader import AttentiveReader
from keras_memqa.layers.bilinear_similarity import BilinearSimilarity
from keras_memqa.layers.entity_markers import EntityMarkers
from keras_memqa.layers.episodic_memory import EpisodicMemory
from keras_memqa.layers.impatient_reader import ImpatientReader
from keras_memqa.layers.key_value_memory import KeyValueMemory
from keras_memqa.layers.linked_memory import LinkedMemory
from keras_memqa.layers.long_bilstm import LongBiLSTM
from keras_memqa.layers.pointer_decoder import PointerDecoder
from keras_memqa.layers.position_encoding import PositionEncoding
from keras_memqa.layers.story_layout import JoinFacts, RecentFacts, SplitFacts
from keras_memqa.layers.symbol_table import SymbolTable
from keras_memqa.layers.temporal_encoding import TemporalEncoding
from keras_memqa.layers.top_k_addressing import TopKAddressing
from keras_memqa.layers.word_blanking import WordBlanking
from keras_memqa.layers.word_context import WordContext
from keras_memqa.layers.word_embedding import WordEmbedding

__all__ = [
    "AnswerDecoder",
    "AttentiveReader",
    "BilinearSimilarity",
    "EntityMarkers",
    "EpisodicMemory",
    "ImpatientReader",
    "JoinFacts",
    "KeyValueMemory",
    "LinkedMemory",
    "LongBiLSTM",
    "PointerDecoder",
    "PositionEncoding",
    "RecentFacts",
    "SplitFacts",
    "SymbolTable",
    "TemporalEncoding",
    "TopKAddressing",
    "WordBlanking",
    "WordContext",
    "WordEmbedding",
]
