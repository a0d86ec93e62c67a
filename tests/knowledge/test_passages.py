"""Documents as passages, windows and postings, with no network."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from keras_memqa.data.files.blocks import Block, Kind
from keras_memqa.knowledge import Document, read_documents
from keras_memqa.knowledge.passages.chunks import LONGEST_PASSAGE, LONGEST_SENTENCE, passages_of
from keras_memqa.knowledge.passages.overlap import is_right
from keras_memqa.knowledge.passages.postings import bm25, postings_of, terms_of
from keras_memqa.knowledge.passages.windows import windows_of
from keras_memqa.text.english import English
from keras_memqa.text.tokenizer import strings

GUIDE = """\
# Guide

## Tools

### Saws

Bring these:

- A bow saw
  - with a spare blade
- Gloves

| Saw | Teeth |
| --- | --- |
| Bow | 40 |

## Empty

## Last

Done. Go home.
"""


def test_an_item_or_a_row_is_read_with_its_headings_and_its_lead(write):
    path = write("guide.md", GUIDE)
    saws, empty, last = passages_of(read_documents(path))
    assert (saws.heading, saws.source) == ("Guide > Tools > Saws", f"{path}, line 7")
    assert [window.key.removeprefix("Guide > Tools > Saws: ") for window in windows_of(saws)] == [
        "Bring these:",
        "Bring these: A bow saw",
        "A bow saw with a spare blade",
        "Bring these: Gloves",
        "Bring these: Saw: Bow; Teeth: 40",
    ]
    assert empty.text == "Empty\n"
    assert (last.heading, last.text) == ("Guide > Last", "Done. Go home.\n")


def test_the_rest_of_a_long_list_still_shows_its_lead_and_a_new_page_starts_a_passage():
    items = [Block(f"Town number {number}", Kind.ITEM, 1, page=1 + number // 90) for number in range(91)]
    passages = passages_of([Document("Map", "", "map.pdf", blocks=(Block("We serve:", page=1), *items))])
    assert [passage.heading for passage in passages] == ["Map", *["Map > We serve:"] * (len(passages) - 1)]
    assert (passages[-1].source, passages[-1].text) == ("map.pdf, page 2", "Town number 90\n")
    assert windows_of(passages[0])[-1].opening == "Map\nWe serve:\n"


TEXTS = st.lists(
    st.sampled_from(["é ", "a. B", "語", "\n", ": ", "x" * 600, "word " * 200, "  "]), max_size=6
)
BLOCKS = st.builds(Block, TEXTS.map("".join), st.sampled_from(list(Kind)[:1] + list(Kind)[2:]), st.just(1))


@given(st.lists(BLOCKS, min_size=1, max_size=5))
def test_no_character_is_lost_and_every_window_holds_its_sentence(blocks):
    passages = passages_of([Document("Title", "", blocks=tuple(blocks))])
    kept = "".join(passage.text for passage in passages)
    assert "".join(kept.split()) == "".join("".join(block.text for block in blocks).split())
    for passage in passages:
        assert len(passage.text) <= LONGEST_PASSAGE
        for sentence, window in zip(passage.sentences, windows_of(passage), strict=True):
            assert len(sentence.text) <= LONGEST_SENTENCE
            assert (
                passage.text.encode()[window.sentence_start : window.sentence_end].decode() == sentence.text
            )
            assert window.start <= window.sentence_start < window.sentence_end <= window.end


def test_bm25_agrees_with_its_formula():
    english = English()
    postings = postings_of(english, ["Cats and the cat", "dog CAT", "", "café fish fish"])
    terms = np.unique(terms_of(english, strings(["the cats, a cafe or zebras"])).values)

    def idf(frequency):
        return math.log(1 + (4 - frequency + 0.5) / (frequency + 0.5))

    def weight(count, length):
        return count * 2.2 / (count + 1.2 * (0.25 + 0.75 * length / 1.75))

    expected = np.array([idf(2) * weight(2, 2), idf(2) * weight(1, 2), 0, idf(1) * weight(1, 3)])
    np.testing.assert_allclose(bm25(postings, terms, 4), expected / (idf(2) + idf(1) + idf(0)), rtol=1e-5)


@pytest.mark.parametrize(
    ("given", "expected", "verdict"),
    [
        ("the Site Manager.", "site manager", True),
        ("25", "25 days", True),
        ("up to 25 days a year", "25 days", True),
        ("30 days", "25 days", False),
        ("250", "25", False),
        ("$$", "$$", True),
        ("", "$$", False),
        ("25 days " + "and more " * 9, "25 days", False),
    ],
)
def test_a_span_is_right_by_its_words(given, expected, verdict):
    assert is_right(given, [expected]) == verdict
