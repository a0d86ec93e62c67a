"""The tokenizer that goes with a checkpoint."""

from keras_memqa.text.pretrained.byte_pairs import BytePairTokenizer
from keras_memqa.text.pretrained.checkpoint import Checkpoint
from keras_memqa.text.pretrained.pieces import Pieces
from keras_memqa.text.pretrained.wordpiece import WordPieceTokenizer

Tokenizer = WordPieceTokenizer | BytePairTokenizer


def tokenizer_of(checkpoint: Checkpoint) -> Tokenizer:
    return tokenizer_for(checkpoint.pieces)


def tokenizer_for(pieces: Pieces) -> Tokenizer:
    if pieces.merges is None:
        return WordPieceTokenizer(pieces.vocabulary, pieces.lowercase)
    return BytePairTokenizer(pieces.vocabulary, pieces.merges)
