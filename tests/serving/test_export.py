import shutil
import threading
from pathlib import Path

import numpy as np
import pytest

import keras_memqa as mq
from keras_memqa import catalog, zoo
from keras_memqa.training.precision import with_precision
from tests.serving.c_api import served
from tests.serving.rules import check_server_rules, text_ops_of, warm_up_requests

ODD = [
    mq.Example("", ""),
    mq.Example("\udcff\udcfe", "\udcc3"),
    mq.Example("Where?", "x " * 5_000_001),
    mq.Example("Where? " * 1400, "x\n" * 1_000_000),
]


def columns(examples):
    return {"question": [e.question for e in examples], "context": [e.context for e in examples]}


@pytest.fixture(scope="module")
def exported(rooms, tmp_path_factory):
    first = rooms.export(tmp_path_factory.mktemp("first"))
    return Path(shutil.move(first, tmp_path_factory.mktemp("moved")))


def test_it_agrees_with_ask_whatever_else_is_in_the_batch(rooms, exported, stories):
    examples = [*stories[1], mq.Example("¿Dónde está Zoë?", "Dr. Zoë paid 3.5. " * 80), *stories[0][:200]]
    # Padded to this one, the batch would take hundreds of gigabytes.
    long = mq.Example("Where is Ana?", "Bo left. " * 50_000 + "word " * 32)
    response, nothing = served((exported, columns([*ODD, long, *examples])), (exported, columns([])))
    assert set(response) == {"answer", "confidence", "evidence", "evidence_weight"}
    assert nothing == {name: [] for name in response}
    assert [bool(answer) for answer in response["answer"][:5]] == [False, True, False, False, True]

    response = {name: column[5:] for name, column in response.items()}
    answers = [rooms.ask(example.question, example.context) for example in examples]
    assert response["answer"] == [answer.text or "" for answer in answers]
    np.testing.assert_allclose(response["confidence"], [answer.confidence for answer in answers], atol=1e-5)
    assert np.shape(response["evidence"]) == np.shape(response["evidence_weight"]) == (len(examples), 10)
    assert set(response["evidence"][0]) - {""} == {piece.text for piece in answers[0].evidence}


def test_every_story_model_is_exported_in_float32_as_the_server_needs_it(stories, tmp_path):
    task, versions = mq.tasks.StoryQA.from_examples(stories[1]), []
    for name, architecture in catalog.MODELS["story"].items():
        small = {option: 1 for option in ("hops", "passes", "rounds") if option in architecture.options}
        mixed = with_precision(mq.Answerer.build(task, name, **small).model, "mixed_float16")
        versions.append(mq.Answerer(task, mixed).export(tmp_path / name))
        check_server_rules(versions[-1])
        assert not text_ops_of(versions[-1])
    (warm_up,) = warm_up_requests(versions[0])
    request = {name: warm_up[name] + column for name, column in columns(ODD[:2]).items()}
    for response in served(*((version, request) for version in versions)):
        assert {len(column) for column in response.values()} == {3}
        assert np.isfinite(response["confidence"]).all()


def test_the_zoo_s_export_keeps_the_rules_and_folds_case_and_accents():
    version = zoo.folder_of("serving") / "plants" / "1"
    check_server_rules(version)
    questions = ["How tall is lavender?", "How tall is LÁVENDER?", "How tall is ｌa\u0301vender?"]
    (response,) = served((version, {"question": questions}))
    assert response["answer"] == ["60 cm"] * 3


def test_versions_count_up_and_a_reader_never_sees_half_of_one(rooms, rooms_folder, write, tmp_path):
    def files_of(version):
        return sorted((str(path), path.stat().st_size) for path in version.rglob("*"))

    def poll():
        while not (tmp_path / "8").exists() and not stop.wait(0.0005):
            pass
        first_seen.extend(files_of(tmp_path / "8"))

    write("7/saved_model.pb", "earlier")
    write(".writing-memqa-0123456789ab/model/saved_model.pb", "of a killed export")
    write(".writing-a1b2c3d4/model/saved_model.pb", "of one that release 0.1.0 began")
    first_seen = []
    stop = threading.Event()
    reader = threading.Thread(target=poll)
    reader.start()
    try:
        assert rooms.export(tmp_path) == tmp_path / "8"
    finally:
        stop.set()
        reader.join()
    assert first_seen == files_of(tmp_path / "8")
    assert sorted(entry.name for entry in tmp_path.iterdir()) == ["7", "8"]
    with pytest.raises(mq.InputError, match="this is a model folder"):
        rooms.export(rooms_folder)
