import json
import shutil
from pathlib import Path

import numpy as np
import pytest
import tensorflow as tf
from tensorflow.core.protobuf import saved_model_pb2

import keras_memqa as mq
from tests.processes import python

CLIENT = Path(__file__).with_name("session_client.py")
# The tensorflow-text ops that we use; TF Serving links them all.
TEXT_OPS = {"CaseFoldUTF8", "RegexSplitWithOffsets", "TFText>WhitespaceTokenizeWithOffsetsV2"}


@pytest.fixture(scope="module")
def exported(rooms, tmp_path_factory):
    first = rooms.export(tmp_path_factory.mktemp("first"))
    return Path(shutil.move(first, tmp_path_factory.mktemp("moved")))


def test_the_session_loader_agrees_with_ask(rooms, exported, stories):
    examples = [*stories[1], mq.Example("", ""), mq.Example("¿Dónde está Zoë?", "Dr. Zoë paid 3.5. " * 80)]
    request = {"question": [e.question for e in examples], "context": [e.context for e in examples]}
    response = json.loads(python(CLIENT, exported, stdin=json.dumps(request)).stdout)
    answers = [rooms.ask(example.question, example.context) for example in examples]
    assert set(response) == {"answer", "confidence", "evidence", "evidence_weight"}
    assert response["answer"] == [answer.text or "" for answer in answers]
    np.testing.assert_allclose(response["confidence"], [answer.confidence for answer in answers], atol=1e-5)
    assert np.shape(response["evidence"]) == np.shape(response["evidence_weight"]) == (len(examples), 10)
    assert set(response["evidence"][0]) - {""} == {piece.text for piece in answers[0].evidence}


def test_it_needs_no_python_no_xla_and_no_other_text_op(exported):
    graph = (
        saved_model_pb2.SavedModel.FromString((exported / "saved_model.pb").read_bytes())
        .meta_graphs[0]
        .graph_def
    )
    ops = {node.op for function in graph.library.function for node in function.node_def}
    assert ops - set(dir(tf.raw_ops)) <= TEXT_OPS
    assert not [op for op in ops if "PyFunc" in op or op.startswith("Xla")]
    assert not any(function.attr["_XlaMustCompile"].b for function in graph.library.function)


def test_an_odd_request_does_not_disturb_its_batch(exported):
    loaded = tf.saved_model.load(str(exported))
    response = loaded.signatures["serving_default"](
        question=tf.constant([b"Where is Ana?", b"\xff\xfe", b"Where?"]),
        context=tf.constant([b"Ana entered the lab.", b"\xc3", b"x " * 3_000_000]),
    )
    assert response["answer"].numpy()[[0, 2]].tolist() == [b"lab", b""]


def test_versions_count_up_and_nothing_is_overwritten(rooms, rooms_folder, write, tmp_path):
    write("7/saved_model.pb", "earlier")
    assert rooms.export(tmp_path) == tmp_path / "8"
    assert sorted(entry.name for entry in tmp_path.iterdir()) == ["7", "8"]
    with pytest.raises(mq.InputError, match="this is a model folder"):
        rooms.export(rooms_folder)
