"""Model builders: each takes a task's `Spec` and returns a functional `keras.Model`, ready to compile."""

from keras_memqa.models import encoders, input_modules
from keras_memqa.models.attentive_reader import attentive_reader
from keras_memqa.models.babi_rnn import babi_rnn
from keras_memqa.models.cloze_baselines import (
    exclusive_frequency,
    frame_semantic,
    max_frequency,
    word_distance,
)
from keras_memqa.models.cloze_readers import (
    attentive_reader_cloze,
    deep_lstm,
    impatient_reader,
    uniform_reader,
)
from keras_memqa.models.dmn import dmn
from keras_memqa.models.dmn_plus import dmn_plus
from keras_memqa.models.fact_memnn import fact_memnn
from keras_memqa.models.kv_memnn import kv_memnn
from keras_memqa.models.kv_memnn_lookup import kv_memnn_lookup, memn2n_lookup
from keras_memqa.models.kv_memnn_select import kv_memnn_select, memn2n_select
from keras_memqa.models.linked import linked
from keras_memqa.models.memn2n import memn2n
from keras_memqa.models.passage_reader import passage_reader
from keras_memqa.models.recipes import beside, defaults, qa_model, recipe_for
from keras_memqa.models.subgraph_embedding import subgraph_embedding
from keras_memqa.models.table_reader import table_reader
from keras_memqa.models.triple_embedding import triple_embedding
from keras_memqa.models.word_count import weighted_word_count, word_count
from keras_memqa.trainable import QAModel

__all__ = [
    "QAModel",
    "attentive_reader",
    "attentive_reader_cloze",
    "babi_rnn",
    "beside",
    "deep_lstm",
    "defaults",
    "dmn",
    "dmn_plus",
    "encoders",
    "exclusive_frequency",
    "fact_memnn",
    "frame_semantic",
    "impatient_reader",
    "input_modules",
    "kv_memnn",
    "kv_memnn_lookup",
    "kv_memnn_select",
    "linked",
    "max_frequency",
    "memn2n",
    "memn2n_lookup",
    "memn2n_select",
    "passage_reader",
    "qa_model",
    "recipe_for",
    "subgraph_embedding",
    "table_reader",
    "triple_embedding",
    "uniform_reader",
    "weighted_word_count",
    "word_count",
    "word_distance",
]
