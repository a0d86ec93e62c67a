"""Writes the vectors of spaCy's en_core_web_md in GloVe's text format, commonest word first."""

import spacy
from runner import WIDE_VECTORS

vocabulary, written = spacy.load("en_core_web_md").vocab, set()
WIDE_VECTORS.parent.mkdir(exist_ok=True)
with open(WIDE_VECTORS, "w", encoding="utf-8") as file:
    for key, row in vocabulary.vectors.key2row.items():
        word = vocabulary.strings[key]
        if word.islower() and word not in written and len(word.split()) == 1 and len(written) < 100_000:
            written.add(word)
            print(word, *(f"{number:.3f}" for number in vocabulary.vectors.data[row].tolist()), file=file)
