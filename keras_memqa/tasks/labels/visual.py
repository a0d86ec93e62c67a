import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple, Self

import keras
import numpy as np
import tensorflow as tf

from keras_memqa.answer import Answer, Evidence, View
from keras_memqa.batching.buckets import Shared, padded
from keras_memqa.batching.request_groups import within
from keras_memqa.data import Example, Examples
from keras_memqa.data.files.text import check_file
from keras_memqa.errors import InputError
from keras_memqa.objectives import LabelObjective
from keras_memqa.spec import Spec
from keras_memqa.tasks.heads import best_label, label_ids
from keras_memqa.tasks.labels import images
from keras_memqa.tasks.labels.backbone import pretrained_backbone
from keras_memqa.tasks.labels.labelling import Labelling, labels_in
from keras_memqa.tensors.types import Encoded, Tensors
from keras_memqa.text.lexicon import Lexicon, Meanings, count_words
from keras_memqa.text.pretrained.hub_layers import load_backbone
from keras_memqa.text.prose import split_prose
from keras_memqa.text.tokenizer import strings

MAX_BYTES = {"question": 2000, "image": 100_000_000}
SIDE = 64
_IMAGES_AT_ONCE = 32
_BACKBONE_FILE = "backbone.keras"
_UNREADABLE = f"this is not a whole PNG or JPEG of at most {images.MAX_PIXELS // 10**6} megapixels"


class _ImageFile(NamedTuple):
    """The key of the cache. With the time in it, a picture that has changed is read again."""

    path: str
    modified: int


class VisualQA(Labelling):
    """Answers questions about a picture. Its regions are the facts.

    A model reads `question`, and `image`, 64 by 64 pixels, or else the backbone's `regions`. It gives
    `logits`, `(batch, labels)`, and `attention`, `(batch, steps, regions)`, with the regions row by row.

    Args:
        backbone: A frozen network from a square image, 0 to 255, to a grid of features.
        decoding: How a file becomes those pixels.
    """

    name = "visual"
    request_fields = ("question", "image")
    limits = MAX_BYTES

    def __init__(
        self,
        lexicon: Lexicon,
        labels: list[str],
        backbone: keras.Model | None = None,
        decoding: images.Decoding = images.FAST,
    ) -> None:
        super().__init__(lexicon, labels)
        self.backbone = backbone
        self.decoding = decoding
        self._image_input = "image" if backbone is None else "regions"
        self._cache: dict[_ImageFile, np.ndarray] = {}
        self._traced_encode_images = tf.function(
            self._encode_images, input_signature=[tf.TensorSpec([None], tf.string)], autograph=False
        )

    @classmethod
    def from_examples(
        cls, examples: Examples, vectors: Meanings = None, backbone: str | Path | keras.Model | None = None
    ) -> Self:
        """Learns the words and the answers. `backbone` may name a DINOv2 checkpoint or a keras-hub preset."""
        labels = labels_in(examples)
        counts = count_words(example.question for example in examples)
        lexicon = Lexicon.from_counts(counts, vectors)
        if isinstance(backbone, str | Path):
            network, decoding = pretrained_backbone(str(backbone))
            return cls(lexicon, labels, network, decoding)
        return cls(lexicon, labels, backbone)

    @property
    def spec(self) -> Spec:
        image = ((SIDE, SIDE, 3), "uint8")
        if self.backbone is not None:
            image = (self.backbone.output.shape[1:], "float32")
        return self._spec({self._image_input: image, "question": ((None,), "int32")}, LabelObjective())

    @property
    def resources(self) -> list[Any]:
        if self.backbone is None:
            return super().resources
        return [*super().resources, self.backbone]

    def to_example(self, question: str, context: str, candidates: tuple[str, ...], image: str) -> Example:
        """The picture's path may be given as the context."""
        if not image:
            return super().to_example(question, "", candidates, image=context)
        return super().to_example(question, context, candidates, image)

    def check_request(self, example: Example) -> None:
        self.check([example])

    def check(self, examples: Sequence[Example]) -> None:
        super().check(examples)
        for example in examples:
            if not example.image:
                raise InputError(
                    f"{example.where}: the picture is missing; give its path in the field 'image'"
                )
            try:
                check_file(Path(example.image), MAX_BYTES["image"])
            except InputError as error:
                raise InputError(f"{example.where}: {error}") from None

    def field(self, example: Example, name: str) -> str | bytes:
        if name == "image":
            return Path(example.image).read_bytes()
        return super().field(example, name)

    def encode_request(self, request: Tensors) -> Tensors:
        encoded, readable = self._traced_encode_images(request["image"])
        tf.debugging.Assert(tf.reduce_all(readable), [_UNREADABLE])
        return {self._image_input: encoded, "question": self._encode_questions(request["question"])}

    def _encode_questions(self, questions: tf.Tensor) -> tf.RaggedTensor:
        return self.lexicon.of_prose(split_prose(questions))

    def _encode_images(self, contents: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
        """Files' bytes as pixels, or as the backbone's regions; and whether each could be read."""
        if self.backbone is None:
            return images.decoded(contents, SIDE, self.decoding)
        pixels, readable = images.decoded(contents, self.backbone.input.shape[1], self.decoding)
        regions = self.backbone(tf.cast(pixels, tf.float32), training=False)
        return regions, readable

    def encode_examples(self, examples: Sequence[Example]) -> Encoded:
        """Each picture is read once, however many questions, epochs and trials use it."""
        self.check(examples)
        files = [_ImageFile(example.image, Path(example.image).stat().st_mtime_ns) for example in examples]
        distinct = list(dict.fromkeys(files))
        self._read_into_cache([file for file in distinct if file not in self._cache])
        table = tf.constant(np.stack([self._cache[file] for file in distinct]))
        row_of = {file: row for row, file in enumerate(distinct)}
        inputs = {
            self._image_input: Shared(table, tf.constant([row_of[file] for file in files])),
            "question": self._encode_questions(strings([example.question for example in examples])),
        }
        return inputs, {"labels": label_ids(self.labels, examples)}

    def _read_into_cache(self, files: list[_ImageFile]) -> None:
        for start in range(0, len(files), _IMAGES_AT_ONCE):
            chunk = files[start : start + _IMAGES_AT_ONCE]
            contents = tf.constant([Path(file.path).read_bytes() for file in chunk])
            encoded, readable = self._traced_encode_images(contents)
            for file, is_readable in zip(chunk, readable.numpy(), strict=True):
                if not is_readable:
                    raise InputError(f"{file.path}: {_UNREADABLE}")
            self._cache.update(zip(chunk, encoded.numpy(), strict=True))

    def respond(self, model: keras.Model, request: Tensors) -> Tensors:
        request = within(request, MAX_BYTES)
        # Several questions are often about one picture, which is then decoded once.
        distinct, distinct_of_row = tf.unique(request["image"])
        encoded, readable = self._encode_images(distinct)
        encoded = tf.gather(encoded, distinct_of_row)
        readable = tf.gather(readable, distinct_of_row)
        question = self._encode_questions(request["question"])
        outputs = model({self._image_input: encoded, "question": padded(question)}, training=False)

        answered = readable & (question.row_lengths() > 0)
        answer, confidence = best_label(self.labels, outputs["logits"]).only_where(answered)
        attention = tf.where(answered[:, None, None], tf.cast(outputs["attention"], tf.float32), 0.0)
        return {
            "answer": answer,
            "confidence": confidence,
            "evidence": tf.where(answered[:, None], _region_names(attention.shape[-1]), ""),
            "evidence_weight": tf.reduce_mean(attention, axis=1),
            "attention": attention,
            "readable": readable,
        }

    def to_answer(self, response: dict[str, Any]) -> Answer:
        if not response["readable"]:
            raise InputError(_UNREADABLE)
        if not response["answer"]:
            return Answer.null("The question has no words.")
        view = View.of("regions", response["evidence"], response["attention"])
        weights = response["evidence_weight"]
        strongest_step = response["attention"].argmax(axis=0) + 1
        evidence = tuple(
            Evidence(view.pieces[region], float(weights[region]), int(strongest_step[region]), "the picture")
            for region in np.argsort(-weights, kind="stable")
        )
        return Answer.single(
            response["answer"].decode(), float(response["confidence"]), evidence=evidence, view=view
        )

    def save(self, folder: Path) -> None:
        self._write_state(folder, backbone=self.backbone is not None, decoding=self.decoding)
        if self.backbone is not None:
            self.backbone.save(folder / _BACKBONE_FILE)

    @classmethod
    def load(cls, folder: Path) -> Self:
        state = cls._read_state(folder)
        backbone = load_backbone(folder / _BACKBONE_FILE) if state["backbone"] else None
        decoding = images.Decoding(*state.get("decoding", images.FAST))  # version 0.1.0 had no other
        return cls(Lexicon.from_state(state["lexicon"]), state["labels"], backbone, decoding)


def _region_names(regions: int) -> tf.Tensor:
    """`(regions,)`: where each lies in the square grid, row by row."""
    numbers = range(1, math.isqrt(regions) + 1)
    return strings([f"row {row}, column {column}" for row in numbers for column in numbers])
