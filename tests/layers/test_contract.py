"""What every layer promises. `test_backends.py` runs this file on JAX and PyTorch too."""

import doctest
from dataclasses import dataclass, field

import keras
import numpy as np
import pytest
from keras import ops

from keras_memqa import layers
from tests.layers.backends import XLA, run

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

BATCH, SLOTS, WORDS, DIM = 3, 5, 4, 8
LENGTHS = np.array([5, 2, 0])
SHAPES = {
    "query": (DIM,),
    "memory": (None, DIM),
    "narrow": (None, 6),
    "words": (None, DIM),
    "sentences": (None, None, DIM),
    "word_ids": (None,),
    "story": (None, None),
}


@dataclass
class Case:
    name: str
    inputs: tuple
    options: dict = field(default_factory=dict)
    steps: int = 0  # of attention; 0 for a layer that has none

    def layer(self, **more):
        return getattr(layers, self.name)(**self.options, **more)

    def arrays(self, slots=SLOTS):
        rng = np.random.default_rng(0)
        sizes = {
            "words": (WORDS, DIM),
            "word_ids": (WORDS,),
            "sentences": (slots, WORDS, DIM),
            "story": (slots, WORDS),
        }
        shapes = [(BATCH, *sizes.get(kind, [size or slots for size in SHAPES[kind]])) for kind in self.inputs]
        return [
            rng.integers(1, 9, shape).astype("int32")
            if is_ids(kind)
            else rng.normal(size=shape).astype("float32")
            for kind, shape in zip(self.inputs, shapes, strict=True)
        ]

    def call(self, layer, tensors, mask):
        if self.steps:
            return list(layer(*tensors, memory_mask=mask, return_attention_scores=True))
        if self.name == "SplitFacts":
            return [layer(ops.tile(tensors[0], (1, WORDS, 1)), tensors[1])]
        arguments = (
            [[tensor] for tensor in tensors] if self.name in ("WordBlanking", "EntityMarkers") else tensors
        )
        return keras.tree.flatten(layer(*arguments))

    def model(self, **more):
        tensors = [
            keras.Input(SHAPES[kind], dtype="int32" if is_ids(kind) else "float32") for kind in self.inputs
        ]
        masks = [keras.Input((None,), dtype="bool")] * bool(self.steps)
        return keras.Model(tensors + masks, self.call(self.layer(**more), tensors, masks and masks[0]))

    def feed(self, slots=SLOTS):
        return self.arrays(slots) + [np.arange(slots) < LENGTHS[:, None]] * bool(self.steps)


def is_ids(kind):
    return kind in ("word_ids", "story")


DMN = {"gate": "sigmoid", "episode": "gated_gru", "update": "gru"}
ORDERED = {"gate": "ordered", "episode": "sum"}
CASES = [
    Case("KeyValueMemory", ("query", "memory", "memory"), {"hops": 2}, steps=2),
    Case(
        "KeyValueMemory", ("query", "narrow", "narrow"), {"update": "shared", "linear_start": True}, steps=1
    ),
    Case("EpisodicMemory", ("query", "memory"), {"units": DIM, "passes": 2}, steps=2),
    Case("EpisodicMemory", ("query", "narrow"), {"units": 4, "passes": 1, **DMN}, steps=1),
    Case("EpisodicMemory", ("query", "memory"), {"units": DIM, "passes": 1, "end_of_passes": True}, steps=1),
    Case("EpisodicMemory", ("query", "memory"), {"units": DIM, "passes": 2, **ORDERED}, steps=2),
    Case("AttentiveReader", ("query", "narrow"), {"units": 4}, steps=1),
    Case("ImpatientReader", ("words", "narrow"), {"units": 4}, steps=WORDS),
    Case(
        "LinkedMemory",
        ("words", "sentences", "word_ids", "story"),
        {"units": 8, "rounds": 1, "heads": 2, "most_rounds": 3},
        steps=1,
    ),
    Case("AnswerDecoder", ("query", "query"), {"words": 5, "length": 2}),
    Case("PositionEncoding", ("sentences",)),
    Case("TemporalEncoding", ("memory",), {"ages": 3, "empty_rate": 0.2}),
    Case("WordEmbedding", ("story",), {"vocabulary_size": 6, "dim": 4, "pretrained_dim": 3}),
    Case("WordBlanking", ("sentences", "story"), {"vocabulary_size": 6}),
    Case("WordContext", ("sentences", "story")),
    Case("PointerDecoder", ("query", "sentences", "story"), {"words": 3, "length": 2}),
    Case("LongBiLSTM", ("memory",), {"units": 2}),
    Case("EntityMarkers", ("word_ids",), {"count": 5}),
    Case("SymbolTable", ("story",), {"size": 9, "dim": 4, "stddev": 0.1}),
    Case("BilinearSimilarity", ("query", "memory")),
    Case("TopKAddressing", ("query", "memory"), {"k": 2}),
    Case("RecentFacts", ("story",), {"count": 3}),
    Case("JoinFacts", ("story",)),
    Case("SplitFacts", ("memory", "story")),
]
every_layer = pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
MEMORIES = [case for case in CASES if case.steps]
every_memory = pytest.mark.parametrize("case", MEMORIES, ids=lambda case: case.name)


def assert_same(first, second, atol=1e-5):
    for one, other in zip(first, second, strict=True):
        np.testing.assert_allclose(one, other, atol=atol)


def test_every_public_layer_has_a_case():
    assert {case.name for case in CASES} == set(layers.__all__)


@pytest.mark.parametrize("name", layers.__all__)
def test_docstring_example_runs(name):
    scope = {"keras": keras, name: getattr(layers, name)}
    example = doctest.DocTestParser().get_doctest(scope[name].__doc__, scope, name, None, None)
    failed, attempted = doctest.DocTestRunner().run(example)
    assert attempted
    assert not failed


@every_layer
def test_declared_shapes_hold_for_any_number_of_slots(case):
    model = case.model()
    for slots in (1, 7):
        for declared, output in zip(model.outputs, run(model, case.feed(slots)), strict=True):
            assert all(
                size in (None, found) for size, found in zip(declared.shape, output.shape, strict=True)
            )
        if case.steps:
            assert output.shape == (BATCH, case.steps, slots)


@every_layer
def test_config_and_file_round_trip(case, tmp_path):
    layer = case.layer()
    assert type(layer).from_config(layer.get_config()).get_config() == layer.get_config()
    assert case.options.items() <= layer.get_config().items()
    model = case.model()
    model.save(tmp_path / "model.keras")
    loaded = keras.saving.load_model(tmp_path / "model.keras", safe_mode=True)
    assert_same(run(loaded, case.feed()), run(model, case.feed()), atol=0)


@every_layer
@pytest.mark.parametrize(
    ("policy", "jit"), [("float32", XLA), ("mixed_float16", False), ("mixed_bfloat16", False)]
)
def test_trains_under_xla_and_in_half_precision(case, policy, jit):
    """The third row of the batch is all padding."""
    keras.utils.set_random_seed(0)
    model, exact = case.model(dtype=policy), case.model()
    exact.set_weights(model.get_weights())
    assert_same(run(model, case.feed()), run(exact, case.feed()), atol=0.15)
    if not model.trainable_weights:
        model.compile(jit_compile=jit)
        assert_same(
            keras.tree.flatten(model.predict_on_batch(case.feed())), run(exact, case.feed()), atol=0.15
        )
        return
    assert policy.endswith(model.outputs[0].dtype)
    if case.name == "BilinearSimilarity":
        model.layers[-1].fit_matrix(True)
    before = model.get_weights()
    model.compile(keras.optimizers.SGD(0.1), "mse", jit_compile=jit, auto_scale_loss=False)
    targets = [np.full_like(output, 0.5) for output in run(model, case.feed())]
    assert np.isfinite(model.train_on_batch(case.feed(), targets if len(targets) > 1 else targets[0])).all()
    assert all(np.isfinite(weight).all() for weight in model.get_weights())
    assert any((new != old).any() for new, old in zip(model.get_weights(), before, strict=True))


@every_memory
def test_padding_and_batch_mates_change_nothing(case):
    model, feed = case.model(), case.feed()
    state, scores = run(model, feed)
    has_slots = [kind in ("memory", "narrow", "sentences", "story") for kind in case.inputs] + [True]
    alone = [array[1:2, :2] if cut else array[1:2] for array, cut in zip(feed, has_slots, strict=True)]
    assert_same(run(model, alone), [state[1:2], scores[1:2, :, :2]])
    for array, cut in zip(feed, has_slots, strict=True):
        if cut and array.dtype == "float32":
            array[~feed[-1]] = np.nan
    assert_same(run(model, feed), [state, scores])


@every_memory
def test_attention_is_on_real_slots_only(case):
    _, scores = run(case.model(), case.feed())
    assert not scores[1, :, 2:].any()
    assert not scores[2].any()
    assert 0 <= scores.min() <= scores.max() <= 1
    gated = case.name == "LinkedMemory" or case.options.get("gate") in ("sigmoid", "ordered")
    if not gated and not case.options.get("end_of_passes"):
        np.testing.assert_allclose(scores[:2].sum(-1), 1, atol=1e-5)


@pytest.mark.parametrize("case", MEMORIES[:-1], ids=lambda case: case.name)
def test_an_implicit_mask_works_like_an_explicit_one(case):
    query, ids = keras.Input(SHAPES[case.inputs[0]]), keras.Input((None,), dtype="int32")
    memory, layer = keras.layers.Embedding(9, DIM, mask_zero=True)(ids), case.layer()
    memories = [memory] * (len(case.inputs) - 1)
    model = keras.Model([query, ids], layer(query, *memories, return_attention_scores=True))
    asked = case.arrays()[0][:1]
    state, scores = run(model, [asked, np.array([[3, 4, 0, 0]])])
    assert_same(run(model, [asked, np.array([[3, 4]])]), [state, scores[..., :2]])
    assert not scores[..., 2:].any()


@every_memory
def test_a_wrong_rank_names_the_shape(case):
    arrays = case.arrays()
    arrays[0] = arrays[0][:, None, None]
    with pytest.raises(ValueError, match=r"`query` must have shape .* Received: \(3, 1,"):
        case.layer()(*arrays)
