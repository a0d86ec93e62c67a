from collections import Counter

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from keras_memqa.tensors.lists import to_lists
from keras_memqa.text.lexicon import Lexicon
from keras_memqa.text.prose import split_prose
from keras_memqa.text.tokenizer import strings


def test_tokens_as_in_a_treebank():
    (tokens,) = to_lists(
        split_prose(strings(["Zoë's dog DIDN’T pay $3.50... in the U.S.; see a@b.org 中文"]))
    )
    assert "|".join(tokens) == "Zoë|'s |dog |DID|N’T |pay |$|3.50|... |in |the |U.S.|; |see |a@b.org |中|文"


@given(st.text("ab N'’t.,-_1é中 \n", max_size=20))
def test_the_tokens_join_to_the_text(text):
    (tokens,) = to_lists(split_prose(strings([text])))
    assert "".join(tokens) == text.strip()
    assert all(token.strip() for token in tokens)


def test_a_word_that_training_lacks_still_has_its_pretrained_vector(write):
    path = write("vectors.txt", "the 1 0\nsuperb 0 3\nrare 2 2\n")
    lexicon = Lexicon.from_counts(Counter({"the": 5, "zzz": 2, "rare": 1, "once": 1}), path)
    assert (lexicon.words, lexicon.learned) == (["the", "zzz", "superb", "rare"], 2)
    ids = lexicon.of_prose(split_prose(strings(["Superb once zzz"]))).values
    assert np.any(lexicon.vectors[ids], axis=1).tolist() == [True, False, False]
