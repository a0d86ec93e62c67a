"""What an index stores so that it loads quickly."""

import hashlib
import json
import shutil

import numpy as np
import pytest
import safetensors.numpy
from hypothesis import example, given
from hypothesis import strategies as st

from keras_memqa.knowledge import Fact, Index
from keras_memqa.knowledge.graph import derived
from keras_memqa.knowledge.graph.names import Names
from keras_memqa.knowledge.graph.packed import PackedTexts
from keras_memqa.tasks.knowledge.lookup.sources import source_of
from keras_memqa.text.tokenizer import strings

FACTS = [
    Fact("Zoë O'Brien", "Born in", "Plymouth, England", "people.csv, row 2"),
    Fact("Zoë O'Brien", "Pay", "$1,200.50", "people.csv, row 2"),
    Fact("Zoë O'Brien", "Started", "25/03/2026", "people.csv, row 2"),
    Fact("Bo", "Born in", "Plymouth", "people.csv, row 3"),
    Fact("Bo", "Boss", "zoë o'brien", "people.csv, row 3"),
    Fact("Bo", "Floor", "3", "caf\udce9.csv, row 3"),
    Fact("Bo", "Floor", "3.0", "caf\udce9.csv, row 4"),
]


def lookup_tensors(index):
    """Every variable and table that the lookup task makes from an index."""
    source = source_of(index)
    parts = [index.names, source.links, source.retriever(), source.decoder((), (), (), ()).check]
    return [
        sorted(zip(*(column.numpy().tolist() for column in resource.export()), strict=True))
        if hasattr(resource, "export")
        else resource.numpy().tolist()
        for part in parts
        for resource in part.resources
    ]


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    folder = tmp_path_factory.mktemp("index")
    index = Index.from_facts(FACTS)
    tensors = lookup_tensors(index)
    index.save(folder)
    return folder, tensors


def test_a_load_derives_nothing_again(saved, monkeypatch):
    folder, tensors = saved
    get = derived.Derived.get
    monkeypatch.setattr(
        derived.Derived, "get", lambda self, name, kind, _: get(self, name, kind, lambda: pytest.fail(name))
    )
    assert lookup_tensors(Index.load(folder)) == tensors


@pytest.mark.parametrize("left_out", [(), (derived.FILE,)])
def test_with_or_without_the_file_an_index_is_the_same_and_outlives_its_folder(saved, tmp_path, left_out):
    folder, tensors = saved
    copy = shutil.copytree(folder, tmp_path / "copy", ignore=shutil.ignore_patterns(*left_out))
    index = Index.load(copy)
    shutil.rmtree(copy)
    assert lookup_tensors(index) == tensors
    assert index.facts() == FACTS
    index.save(tmp_path)
    for name in ("index.json", derived.FILE):
        assert (tmp_path / name).read_bytes() == (folder / name).read_bytes()


def test_the_other_files_are_as_earlier_releases_read_them(saved):
    folder, _ = saved
    texts = json.loads((folder / "index.json").read_text())
    assert texts["representation"] == "facts"
    assert texts["passages"][3] == "Bo | Born in | Plymouth"
    assert texts["sources"] == [fact.source for fact in FACTS]
    assert np.load(folder / "index.npz")["links"].shape == (2 * len(FACTS), 4)
    assert (folder / derived.FILE).stat().st_mode == (folder / "index.json").stat().st_mode


def test_the_file_s_number_changes_with_what_it_holds(saved):
    """Or stored models would go on with what an earlier rule derived."""
    arrays = safetensors.numpy.load_file(saved[0] / derived.FILE)
    content = json.dumps({key: array.tolist() for key, array in arrays.items()}, sort_keys=True)
    digest = hashlib.sha256(content.encode()).hexdigest()[:12]
    assert (derived.FILE, digest) == ("index.derived-1.safetensors", "bb0f16852484")


@given(st.lists(st.text("a \0é한😀\udce9", max_size=3)))
@example(["x" * 200, "y" * 200, "", "x" * 200, "z" * 300, ""])
def test_packed_texts_are_the_texts(texts):
    packed = PackedTexts.of(texts)
    assert list(packed) == [packed[place] for place in range(len(packed))] == texts
    assert packed.tensor().numpy().tolist() == strings(texts).numpy().tolist()


def test_a_loose_name_of_several_entities_is_not_then_read_as_a_value():
    assert Names.of(["10 March 2027"]).find(["March 10 2027"]) == [0]
    assert Names.of(["10 March 2027", "Märch 10 2027", "Màrch 10 2027"]).find(["March 10 2027"]) == [-1]
