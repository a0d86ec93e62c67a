import http.server
import json
import socket
import threading
import unicodedata
from itertools import pairwise

import huggingface_hub
import ml_dtypes
import numpy as np
import pytest
import safetensors.numpy
import tensorflow as tf

import keras_memqa as mq
from keras_memqa.errors import InputError
from keras_memqa.text.plain import without_case_or_accents
from keras_memqa.text.pretrained.byte_pairs import BytePairTokenizer
from keras_memqa.text.pretrained.checkpoint import PINNED, Checkpoint, CheckpointUnavailable
from keras_memqa.text.pretrained.wordpiece import WordPieceTokenizer
from keras_memqa.text.tokenizer import strings
from tests.serving.c_api import graph_of
from tests.text.tiny_checkpoints import (
    BYTE_PIECES,
    MERGES,
    WORD_PIECES,
    states_and_logit,
    write_cross_encoder,
)

MINILM = "sentence-transformers/all-MiniLM-L6-v2"
# "tea?" paired with "teas cat" and with "", and then "teas cat" alone.
IDS = {
    "bert": ([2, 4, 7, 3, 4, 5, 6, 3], [2, 4, 7, 3, 3], [2, 4, 5, 6, 3]),
    "roberta": ([0, 12, 10, 2, 2, 12, 9, 15, 2], [0, 12, 10, 2, 2, 2], [0, 12, 9, 15, 2]),
}
IDS["distilbert"] = IDS["bert"]


@pytest.mark.parametrize("kind", IDS)
def test_a_checkpoint_computes_what_numpy_does(kind, tmp_path):
    weights = write_cross_encoder(tmp_path, kind)
    mq.SentenceEncoder.from_preset(tmp_path).save(tmp_path)
    encoder = mq.SentenceEncoder.load(tmp_path)

    *pairs, alone = IDS[kind]
    logits = [states_and_logit(weights, kind, ids, first_segment=4)[1] for ids in pairs]
    closeness = encoder.closeness(strings(["tea?"]), strings(["teas cat", ""]), [0, 0])
    np.testing.assert_allclose(closeness, logits, atol=1e-5)
    states, _ = states_and_logit(weights, kind, alone, first_segment=len(alone))
    padded, _ = encoder.encode(["teas cat", "cat " * 40])
    np.testing.assert_allclose(padded, states.mean(axis=0), atol=1e-5)
    assert np.isfinite(encoder.closeness(strings(["tea?" * 40]), strings([" cat" * 40]), [0])).all()


def test_minilm_agrees_with_transformers():
    encoder = mq.SentenceEncoder.from_preset(f"hf://{MINILM}")
    texts = ["Zoë's STRAßE costs ½ of €2.80™…", "東京\u200b한국"]
    # From transformers 5.27 on PyTorch.
    assert encoder.pieces(strings(texts)).to_list() == [
        [11199, 1005, 1055, 2358, 27807, 5366, 1092, 1997, 1574, 2475, 1012, 3770, 30108, 1529],
        [1879, 1755, 1469, 30006, 30021, 29991, 30014, 30020],
    ]
    means = [[0.352693, 0.184120, 0.075146, 0.089810], [0.315976, 0.526322, 0.045628, -0.059595]]
    np.testing.assert_allclose(encoder.encode(texts)[:, :4], means, atol=1e-5)


def test_case_and_accents_go_as_in_unicodedata():
    characters = [chr(point) for point in range(0x10000)]
    texts = [character for character in characters if unicodedata.category(character) not in ("Cn", "Cs")]
    texts += ["", "İSTANBUL Zoe\u0308 Việt ΟΔΟΣ 한국 \0 \U00010400 \U0002fa1d \U000e0041"]
    decomposed = [unicodedata.normalize("NFD", text) for text in texts]
    expected = ["".join(c.lower() for c in text if unicodedata.category(c) != "Mn") for text in decomposed]
    assert [text.decode() for text in without_case_or_accents(strings(texts)).numpy()] == expected


def test_bert_s_cleaning_keeps_the_shape_and_a_cased_text_s_accents():
    texts = tf.constant([["Té\u00ada\u3000X\0\n".encode()], [b"a\xffb"]])
    assert WordPieceTokenizer(WORD_PIECES, True).normalize(texts).numpy().tolist() == [[b"tea x "], [b"ab"]]
    assert WordPieceTokenizer(WORD_PIECES, False).normalize(texts)[0, 0].numpy().decode() == "Téa X "


def merged_in_python(word, merges):
    pieces = list(word)
    while found := [
        (merges.index(f"{left} {right}"), place)
        for place, (left, right) in enumerate(pairwise(pieces))
        if f"{left} {right}" in merges
    ]:
        _, place = min(found)
        pieces[place : place + 2] = [pieces[place] + pieces[place + 1]]
    return pieces


def test_byte_pairs_merge_by_rank_and_then_from_the_left():
    merges = ["b a", "a a", "a b", "aa ba", "ba ba", "b b", "aa a", "ab bb"]
    vocabulary = ["<s>", "</s>", "a", "b", *(merge.replace(" ", "") for merge in merges)]
    rng = np.random.default_rng(0)
    words = ["".join(rng.choice(["a", "b"], rng.integers(12))) for _ in range(300)]
    expected = [merged_in_python(word, merges) for word in words]
    # A word is cut every 256 bytes.
    words.append("a" * 255 + "ba")
    expected.append([*merged_in_python("a" * 255 + "b", merges), "a"])
    found = BytePairTokenizer(vocabulary, merges).pieces(strings(words)).to_list()
    assert [[vocabulary[index] for index in ids] for ids in found] == expected


def test_byte_pairs_never_merge_across_roberta_s_words():
    # Hugging Face's words for the text below. Each may merge into one piece, and so may the whole text.
    words = ["I", "'ll", "Ġ", "Ġpay", "Ġ12", "âĤ¬!", "ĊĊ", "Ġok", "Ġ"]
    whole = "".join(words)
    merges = [f"{word[:end]} {word[end]}" for word in words for end in range(1, len(word))]
    merges += [f"{left} {right}" for left, right in pairwise(words)]
    vocabulary = ["<s>", "</s>", *sorted({*whole, *(merge.replace(" ", "") for merge in merges)})]
    tokenizer = BytePairTokenizer(vocabulary, merges)
    (ids,) = tokenizer.pieces(strings(["I'll  pay 12€!\n\n ok "])).to_list()
    assert [vocabulary[index] for index in ids] == words
    assert {"pay", "ok"} <= set(tokenizer.words)


def test_the_tokenizers_export_without_icu_and_take_any_bytes(tmp_path):
    word_pieces = WordPieceTokenizer(WORD_PIECES, lowercase=True)
    byte_pairs = BytePairTokenizer(BYTE_PIECES, MERGES)
    module = tf.Module()
    module.resources = [*word_pieces.resources, *byte_pairs.resources]
    module.split = tf.function(
        lambda texts: (word_pieces.pieces(texts), byte_pairs.pieces(texts)),
        input_signature=[tf.TensorSpec([None], tf.string)],
    )
    tf.saved_model.save(module, tmp_path)
    ops = {
        node.op for function in graph_of(tmp_path).graph_def.library.function for node in function.node_def
    }
    assert ops - set(dir(tf.raw_ops)) == {"WordpieceTokenizeWithOffsets"}

    loaded = tf.saved_model.load(tmp_path)
    by_words, by_bytes = loaded.split([b"", b"te\xffa", "TÉAS", "tea" + "s" * 98])
    assert by_words.to_list() == [[], [4], [4, 5], [1]]
    assert by_bytes.to_list()[:2] == [[], [11, 3, 3, 3, 7]]
    for texts in ([], [""]):
        assert [ids.to_list() for ids in loaded.split(strings(texts))] == 2 * [[[] for _ in texts]]


def test_an_encoder_stored_with_nfkc_folding_keeps_it(tmp_path):
    write_cross_encoder(tmp_path, "bert")
    encoder = mq.SentenceEncoder.from_preset(tmp_path)
    assert encoder.pieces(strings(["Straße"])).to_list() == [[1]]
    encoder.save(tmp_path)
    state = json.loads((tmp_path / "encoder.json").read_text())
    del state["merges"]
    (tmp_path / "encoder.json").write_text(json.dumps(state))
    mq.SentenceEncoder.load(tmp_path).save(tmp_path)
    assert mq.SentenceEncoder.load(tmp_path).pieces(strings(["Straße"])).to_list() == [[8]]


def test_the_digest_follows_the_encoder_s_weights_alone(tmp_path):
    def digest_of(weights):
        safetensors.numpy.save_file(weights, tmp_path / "model.safetensors")
        return Checkpoint.open(tmp_path).digest

    weights = write_cross_encoder(tmp_path, "bert")
    halves = {name: array.astype(ml_dtypes.bfloat16) for name, array in weights.items()}
    renamed = {
        name.removeprefix("bert.").replace("Norm.weight", "Norm.gamma"): array.astype("float32")
        for name, array in halves.items()
        if not name.startswith("classifier")
    }
    assert digest_of(halves) == digest_of(renamed)
    renamed["encoder.layer.1.output.dense.weight"] *= 1.01
    assert digest_of(halves) != digest_of(renamed)


def test_heads_count_only_with_their_number_of_outputs(tmp_path):
    weights = write_cross_encoder(tmp_path, "bert")
    for name in ("classifier", "qa_outputs"):
        weights[f"{name}.weight"] = np.eye(2, 8, dtype="float32")
        weights[f"{name}.bias"] = np.zeros(2, "float32")
    safetensors.numpy.save_file(weights, tmp_path / "model.safetensors")
    checkpoint = Checkpoint.open(tmp_path)
    assert checkpoint.classifier is None
    np.testing.assert_array_equal(checkpoint.span["kernel"], np.eye(8, 2))


def test_roberta_s_vocabulary_may_be_in_two_files(tmp_path, write):
    write_cross_encoder(tmp_path, "roberta")
    (tmp_path / "tokenizer.json").unlink()
    write("vocab.json", json.dumps({piece: index for index, piece in enumerate(BYTE_PIECES)}))
    write("merges.txt", "\n".join(["#version: 0.2", *MERGES, ""]))
    assert Checkpoint.open(tmp_path).pieces == (BYTE_PIECES, False, MERGES)


@pytest.mark.parametrize(
    ("file", "content", "message"),
    [
        ("config.json", None, "it has no config.json"),
        ("config.json", "{", "cannot be read"),
        ("config.json", '{"class_name": "BertBackbone"}', "which a keras-hub preset is not"),
        ("config.json", {"model_type": "mpnet"}, "is mpnet, .* one of: bert, roberta, distilbert"),
        ("config.json", {"hidden_act": "relu"}, "its hidden_act is relu"),
        ("config.json", {"num_hidden_layers": 3}, "lacks 'encoder.layer.2"),
        ("config.json", {"hidden_size": 16}, "not of the size in config.json"),
        ("model.safetensors", None, "no model.safetensors. Pickled weights"),
        ("model.safetensors", "version https://git-lfs", "cannot be read"),
        ("vocab.txt", None, "no tokenizer.json, vocab.txt or merges.txt"),
        ("vocab.txt", "tea\n", r"has no \[CLS\]"),
        ("vocab.txt", "\n".join([*WORD_PIECES, "dog"]), "more pieces than its network"),
        ("tokenizer.json", '{"model": {"type": "Unigram"}}', "neither BERT's WordPiece nor"),
    ],
)
def test_it_says_what_is_wrong_with_a_folder(file, content, message, tmp_path):
    write_cross_encoder(tmp_path, "bert")
    path = tmp_path / file
    if content is None:
        path.unlink()
    elif isinstance(content, dict):
        path.write_text(json.dumps(json.loads(path.read_text()) | content))
    else:
        path.write_text(content)
    with pytest.raises(InputError, match=message):
        Checkpoint.open(tmp_path)


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """An empty cache, and a Hub that refuses connections."""
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", False)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setattr(
            "huggingface_hub.hf_api.api.endpoint", f"http://127.0.0.1:{deaf.getsockname()[1]}"
        )
        yield tmp_path


def test_with_no_network_it_uses_the_cache_or_says_so(cache):
    with pytest.raises(CheckpointUnavailable, match="a/b: it is not in the cache, and cannot be downloaded"):
        Checkpoint.open("hf://a/b")
    with pytest.raises(CheckpointUnavailable, match="there is no such folder"):
        Checkpoint.open("./a/b")
    write_cross_encoder(cache / "models--a--b" / "snapshots" / "c0ffee", "bert")
    (cache / "models--a--b" / "refs").mkdir()
    (cache / "models--a--b" / "refs" / "main").write_text("c0ffee")
    assert Checkpoint.open("hf://a/b").name == "a/b"


def test_the_hub_is_asked_only_for_what_the_cache_lacks(cache, monkeypatch):
    requests = []

    class EmptyHub(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append(self.path)
            self.send_response(404)
            self.send_header("X-Error-Code", "RepoNotFound")
            self.end_headers()

    snapshot = cache / f"models--{MINILM.replace('/', '--')}" / "snapshots" / PINNED[MINILM]
    write_cross_encoder(snapshot, "bert")
    with http.server.HTTPServer(("127.0.0.1", 0), EmptyHub) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setattr("huggingface_hub.hf_api.api.endpoint", f"http://127.0.0.1:{server.server_port}")
        Checkpoint.open(MINILM)
        assert requests == []
        (snapshot / "model.safetensors").unlink()
        with pytest.raises(CheckpointUnavailable, match="neither a folder nor a model"):
            Checkpoint.open(MINILM)
        server.shutdown()
    assert requests[-1] == f"/api/models/{MINILM}/revision/{PINNED[MINILM]}"
