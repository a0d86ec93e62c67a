import numpy as np
import tensorflow as tf
from hypothesis import given, settings
from hypothesis import strategies as st

from keras_memqa.batching.buckets import Epochs, InMemory, batches, joined
from keras_memqa.batching.on_disk import OnDisk


def encoded(lengths, width=6):
    words = tf.RaggedTensor.from_row_lengths(np.ones(sum(lengths) * width, "int32"), [width] * sum(lengths))
    return {"story": tf.RaggedTensor.from_row_lengths(words, lengths)}, {"row": tf.range(len(lengths))}


def rows_of(dataset):
    return [targets["row"].numpy().tolist() for _, targets in dataset]


@settings(max_examples=15)
@given(st.lists(st.sampled_from([0, 1, 3, 20, 900]), min_size=1, max_size=60), st.integers(1, 9))
def test_every_example_comes_once_and_whole(lengths, batch_size):
    found = []
    for inputs, targets in batches(InMemory(encoded(lengths)), batch_size):
        assert 1 <= len(targets["row"]) <= batch_size
        assert min(inputs["story"].shape) >= 1
        found += zip(targets["row"].numpy(), inputs["story"].numpy().sum((1, 2)) // 6, strict=True)
    assert sorted(found) == list(enumerate(lengths))


def test_training_has_few_shapes_and_one_long_story_widens_no_other():
    lengths = [*np.random.default_rng(0).integers(1, 60, 2000), 10_000]
    epoch = list(Epochs(InMemory(encoded(lengths)), 32, seed=0).reshuffling())
    shapes = {tuple(inputs["story"].shape) for inputs, _ in epoch}
    assert 3 <= len(shapes) <= 6
    assert [shape for shape in shapes if shape[1] > 60] == [(1, 10_000, 6)]
    assert {row for _, targets in epoch for row in targets["row"].numpy()} == set(range(2001))


def test_the_seed_decides_the_order_and_each_epoch_differs():
    def two_epochs(seed):
        dataset = Epochs(InMemory(encoded([3] * 100)), 4, seed).reshuffling()
        return [rows_of(dataset) for _ in range(2)]

    first, second = two_epochs(1)
    assert first != second
    assert [first, second] == two_epochs(1) != two_epochs(2)


def test_any_epoch_can_be_begun_with_and_each_batch_divides_among_the_replicas():
    epochs = Epochs(InMemory(encoded([3] * 50 + [900] * 51)), 5, seed=0, replicas=2)
    second_epoch = rows_of(epochs.starting_at(0).skip(epochs.steps).take(epochs.steps))
    assert rows_of(epochs.starting_at(1).take(epochs.steps)) == second_epoch
    assert all(len(rows) % 2 == 0 for rows in second_epoch)


@settings(max_examples=8)
@given(st.lists(st.lists(st.sampled_from([0, 1, 20, 900]), min_size=1, max_size=20), min_size=1, max_size=3))
def test_the_disk_gives_back_what_memory_does(lengths):
    parts = [encoded(part) for part in lengths]
    pairs = zip(batches(OnDisk(parts), 7), batches(InMemory(joined(parts)), 7), strict=True)
    for from_disk, from_memory in pairs:
        tf.nest.map_structure(np.testing.assert_array_equal, from_disk, from_memory)
