"""What needs spaCy, word vectors or an encoder."""

import numpy as np
import pytest

import keras_memqa as mq
from keras_memqa.knowledge import Document, Fact, Index, WordVectors
from keras_memqa.knowledge.questions.meanings import related_words

HEAT = Document(
    "Heat (1995 film)",
    "Heat is a 1995 American film written and directed by Michael Mann. "
    "It stars Al Pacino and Robert De Niro. "
    "The film was released in Chicago. The music was composed by Elliot Goldenthal.",
    "heat.txt",
)


@pytest.mark.usefixtures("_spacy")
def test_extraction_resolves_the_subject_and_reads_the_parse():
    facts = mq.knowledge.extract_facts([HEAT])
    assert {fact[1:3] for fact in facts if fact.subject == "Heat"} >= {
        ("film date", "1995"),
        ("written by", "Michael Mann"),
        ("directed by", "Michael Mann"),
        ("stars", "Al Pacino"),
        ("stars", "Robert De Niro"),
        ("released in", "Chicago"),
        ("music composed by", "Elliot Goldenthal"),
    }
    assert facts[-1].source == "heat.txt, sentence 4"


@pytest.mark.usefixtures("_spacy")
def test_without_a_list_spacy_finds_the_entities():
    assert {value for _, value, _ in Index.from_documents([HEAT]).lookup("Heat")} >= {"1995", "Al Pacino"}


def test_vectors_teach_a_wording_that_no_template_has(write):
    rng = np.random.default_rng(0)
    vectors = {"".join(rng.choice(list("bcdfghk"), 7)): rng.normal(size=64) for _ in range(2000)}
    for name, synonym in [("habitat", "biome"), ("diet", "menu")]:
        vectors[name] = rng.normal(size=64)
        vectors[synonym] = vectors[name] + 0.3 * rng.normal(size=64)
    path = write("vectors.txt", "\n".join(" ".join([word, *map(str, v)]) for word, v in vectors.items()))
    facts = [
        Fact(f"Beast{n}", relation, f"{relation}{n % 3}x")
        for n in range(9)
        for relation in ("Habitat", "Diet")
    ]
    answerer = mq.Answerer.build(mq.tasks.KnowledgeQA.from_facts(facts, vectors=WordVectors.from_file(path)))
    answerer.fit(verbose=False)
    answers = [answerer.ask(f"What is the {word} of Beast4?").text for word in ("biome", "menu", "tail")]
    assert answers == ["Habitat1x", "Diet1x", None]


def test_an_encoder_relates_words_to_relations(monkeypatch):
    # Encoding the whole vocabulary takes half a minute.
    all_words = mq.SentenceEncoder.words.fget
    sample = property(lambda encoder: [*all_words(encoder)[::20], "wages", "birthplace"])
    monkeypatch.setattr(mq.SentenceEncoder, "words", sample)
    vectors = WordVectors.from_encoder("hf://sentence-transformers/all-MiniLM-L6-v2")
    related = related_words(["salary", "birth_place"], vectors)
    assert "wages" in related["salary"]
    assert "birthplace" in related["birth_place"]
