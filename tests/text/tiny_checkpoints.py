"""Tiny random checkpoints in Hugging Face's format, and what they compute, in NumPy."""

import json

import numpy as np
import safetensors.numpy
from scipy.special import erf, softmax

DIM, HEADS, HIDDEN, LAYERS, POSITIONS, EPSILON = 8, 2, 12, 2, 24, 1e-5
WORD_PIECES = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "tea", "##s", "cat", "?", "strasse"]
BYTE_PIECES = ["<s>", "<pad>", "</s>", "<unk>", *"Ġteacs?", "te", "tea", "Ġc", "at", "Ġcat"]
MERGES = ["t e", "te a", "Ġ c", "a t", "Ġc at"]

_BERT_BLOCK = """encoder.layer attention.self.query attention.self.key attention.self.value
attention.output.dense attention.output.LayerNorm intermediate.dense output.dense output.LayerNorm"""
_DISTILBERT_BLOCK = """transformer.layer attention.q_lin attention.k_lin attention.v_lin
attention.out_lin sa_layer_norm ffn.lin1 ffn.lin2 output_layer_norm"""
_HEADS = {
    "bert": ("bert.pooler.dense", "classifier"),
    "roberta": ("classifier.dense", "classifier.out_proj"),
    "distilbert": ("pre_classifier", "classifier"),
}


def write_cross_encoder(folder, kind):
    return write_checkpoint(folder, kind, "reranker")


def write_checkpoint(folder, kind, role):
    """Returns its weights. BERT's tokenizer is a `vocab.txt`, and the others' a `tokenizer.json`."""
    pieces = BYTE_PIECES if kind == "roberta" else WORD_PIECES
    positions = POSITIONS + 2 if kind == "roberta" else POSITIONS
    segments = {"bert": 2, "roberta": 1, "distilbert": 0}[kind]
    config = {"model_type": kind, "vocab_size": len(pieces), "max_position_embeddings": positions}
    config |= {"type_vocab_size": segments, "layer_norm_eps": EPSILON}
    if kind == "distilbert":
        config |= {"dim": DIM, "n_layers": LAYERS, "n_heads": HEADS, "hidden_dim": HIDDEN}
    else:
        config |= {"hidden_size": DIM, "num_hidden_layers": LAYERS}
        config |= {"num_attention_heads": HEADS, "intermediate_size": HIDDEN}
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "config.json").write_text(json.dumps(config))
    _write_tokenizer(folder, kind, pieces)

    pooler, classifier = _HEADS[kind]
    heads = {"reranker": {pooler: (DIM, DIM), classifier: (1, DIM)}, "reader": {"qa_outputs": (2, DIM)}}
    shapes = {f"{kind}.embeddings.LayerNorm": (DIM,), **heads.get(role, {})}
    block_shapes = [*4 * [(DIM, DIM)], (DIM,), (HIDDEN, DIM), (DIM, HIDDEN), (DIM,)]
    for number in range(LAYERS):
        shapes |= zip(_block_names(kind, number), block_shapes, strict=True)
    rng = np.random.default_rng(0)
    weights = {}
    for name, shape in shapes.items():
        is_norm = len(shape) == 1
        weights[f"{name}.weight"] = rng.normal(1 if is_norm else 0, 0.4, shape)
        weights[f"{name}.bias"] = rng.normal(0, 0.2, shape[0])
    for name, rows in {"word": len(pieces), "position": positions, "token_type": segments}.items():
        if rows:
            weights[f"{kind}.embeddings.{name}_embeddings.weight"] = rng.normal(size=(rows, DIM))
    weights = {name: array.astype("float32") for name, array in weights.items()}
    safetensors.numpy.save_file(weights, folder / "model.safetensors")
    return weights


def _write_tokenizer(folder, kind, pieces):
    ids = {piece: index for index, piece in enumerate(pieces)}
    if kind == "bert":
        (folder / "vocab.txt").write_text("\n".join(pieces) + "\n")
        (folder / "tokenizer_config.json").write_text('{"do_lower_case": true}')
        return
    if kind == "roberta":
        model = {"vocab": ids, "merges": [merge.split() for merge in MERGES]}
        tokenizer = {"model": model, "pre_tokenizer": {"type": "ByteLevel"}}
    else:
        tokenizer = {
            "model": {"vocab": ids, "max_input_chars_per_word": 100},
            "normalizer": {"lowercase": False},
        }
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer))


def _block_names(kind, number):
    stack, *sublayers = (_DISTILBERT_BLOCK if kind == "distilbert" else _BERT_BLOCK).split()
    return [f"{kind}.{stack}.{number}.{sublayer}" for sublayer in sublayers]


def states_and_logit(weights, kind, ids, first_segment):
    """For one text, with no padding. The logit is without the classifier's bias."""

    def dense(name, inputs):
        return inputs @ weights[f"{name}.weight"].T + weights[f"{name}.bias"]

    def norm(name, inputs):
        centred = inputs - inputs.mean(-1, keepdims=True)
        scaled = centred / np.sqrt(inputs.var(-1, keepdims=True) + EPSILON)
        return scaled * weights[f"{name}.weight"] + weights[f"{name}.bias"]

    def embedded(name, rows):
        return weights[f"{kind}.embeddings.{name}_embeddings.weight"][rows]

    places = np.arange(len(ids))
    states = embedded("word", ids) + embedded("position", places + 2 if kind == "roberta" else places)
    if kind == "bert":
        states += embedded("token_type", np.where(places < first_segment, 0, 1))
    elif kind == "roberta":
        states += embedded("token_type", 0)
    states = norm(f"{kind}.embeddings.LayerNorm", states)

    for number in range(LAYERS):
        *projections, mix, first_norm, widen, narrow, second_norm = _block_names(kind, number)
        by_head = [np.split(dense(name, states), HEADS, axis=1) for name in projections]
        reads = [
            softmax(query @ key.T / np.sqrt(DIM / HEADS), axis=1) @ value
            for query, key, value in zip(*by_head, strict=True)
        ]
        states = norm(first_norm, states + dense(mix, np.hstack(reads)))
        hidden = dense(widen, states)
        states = norm(second_norm, states + dense(narrow, hidden * (1 + erf(hidden / np.sqrt(2))) / 2))

    pooler, classifier = _HEADS[kind]
    pooled = dense(pooler, states[0])
    pooled = np.maximum(pooled, 0) if kind == "distilbert" else np.tanh(pooled)
    return states, pooled @ weights[f"{classifier}.weight"][0]
