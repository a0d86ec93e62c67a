"""The tokenizer that goes with a checkpoint."""

from keras_memqa.text.pretrained.checkpoint import Checkpoint
from keras_memqa.text.pretrained.wordpiece import WordPieceTokenizer


def tokenizer_of(checkpoint: Checkpoint) -> WordPieceTokenizer:
    return WordPieceTokenizer(checkpoint.pieces.vocabulary, checkpoint.pieces.lowercase)
