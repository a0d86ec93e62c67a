import json
import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

import keras
import numpy as np
import tensorflow as tf

from keras_memqa.answer import Answer, Evidence, ScoredAnswer, View
from keras_memqa.batching.buckets import Shared, padded
from keras_memqa.batching.request_groups import within
from keras_memqa.data import Example, Examples
from keras_memqa.data.files.text import check_file
from keras_memqa.errors import InputError
from keras_memqa.objectives import LabelObjective
from keras_memqa.spec import Spec
from keras_memqa.tasks.labels import images
from keras_memqa.tasks.labels.labelling import Labelling
from keras_memqa.tensors.types import Encoded, Tensors
from keras_memqa.text.lexicon import Lexicon, Meanings, count_words
from keras_memqa.text.pretrained.encoder import keras_hub, load_backbone
from keras_memqa.text.prose import split_prose
from keras_memqa.text.tokenizer import strings

MAX_BYTES = {"question": 2000, "image": 100_000_000}
SIDE = 64
_IMAGES_AT_ONCE = 32
_UNREADABLE = f"this is not a whole PNG or JPEG of at most {images.MAX_PIXELS // 10**6} megapixels"


class VisualQA(Labelling):
    """Answers questions about a picture. Its regions are the facts.

    A model reads `image`, 64 by 64 pixels, or else the backbone's `regions`. Its `attention` is over
    the regions, row by row.

    Args:
        backbone: A frozen network from a square image, 0 to 255, to a grid of features.
    """

    name = "visual"
    request_fields = ("question", "image")
    limits = MAX_BYTES

    def __init__(self, lexicon: Lexicon, labels: list[str], backbone: keras.Model | None = None) -> None:
        super().__init__(lexicon, labels)
        self.backbone = backbone
        self._input = "regions" if backbone else "image"
        self._side: int = backbone.input.shape[1] if backbone else SIDE
        self._cache: dict[tuple[str, int], np.ndarray] = {}
        self._seen = tf.function(
            self._see, input_signature=[tf.TensorSpec([None], tf.string)], autograph=False
        )

    @classmethod
    def from_examples(
        cls, examples: Examples, vectors: Meanings = None, backbone: str | keras.Model | None = None
    ) -> Self:
        """Learns the words and the answers. `backbone` may be a keras-hub preset."""
        labels, counts = cls.labels_in(examples), count_words(example.question for example in examples)
        network = _pretrained(backbone) if isinstance(backbone, str) else backbone
        return cls(Lexicon.from_counts(counts, vectors), labels, network)

    @property
    def spec(self) -> Spec:
        seen = (self.backbone.output.shape[1:], "float32") if self.backbone else ((SIDE, SIDE, 3), "uint8")
        inputs = {self._input: seen, "question": ((None,), "int32")}
        return self.lexicon.spec(
            inputs, label_words=(0,) * len(self.labels), objective=LabelObjective(), task=self.name
        )

    @property
    def resources(self) -> list[Any]:
        return [self.lexicon.table, *filter(None, [self.backbone])]

    def to_example(self, question: str, context: str, candidates: tuple[str, ...], image: str) -> Example:
        return super().to_example(question, context if image else "", candidates, image or context)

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
        return Path(example.image).read_bytes() if name == "image" else super().field(example, name)

    def _see(self, encoded: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
        pixels, readable = images.decoded(encoded, self._side)
        return self.backbone(
            tf.cast(pixels, tf.float32), training=False
        ) if self.backbone else pixels, readable

    def encode_request(self, request: Tensors) -> Tensors:
        seen, readable = self._seen(request["image"])
        tf.debugging.Assert(tf.reduce_all(readable), [_UNREADABLE])
        return {self._input: seen, "question": self.lexicon.of_prose(split_prose(request["question"]))}

    def encode_examples(self, examples: Sequence[Example]) -> Encoded:
        """Each picture is read once, however many questions, epochs and trials use it."""
        self.check(examples)
        keys = [(example.image, Path(example.image).stat().st_mtime_ns) for example in examples]
        new = [key for key in dict.fromkeys(keys) if key not in self._cache]
        for start in range(0, len(new), _IMAGES_AT_ONCE):
            chunk = new[start : start + _IMAGES_AT_ONCE]
            seen, readable = self._seen(tf.constant([Path(path).read_bytes() for path, _ in chunk]))
            if not readable.numpy().all():
                raise InputError(f"{chunk[readable.numpy().argmin()][0]}: {_UNREADABLE}")
            self._cache.update(zip(chunk, seen.numpy(), strict=True))
        question = self.lexicon.of_prose(split_prose(strings([example.question for example in examples])))
        place = {key: row for row, key in enumerate(dict.fromkeys(keys))}
        table = tf.constant(np.stack([self._cache[key] for key in place]))
        pictures = Shared(table, tf.constant([place[key] for key in keys]))
        return {self._input: pictures, "question": question}, {"labels": self.label_ids(examples)}

    def respond(self, model: keras.Model, request: Tensors) -> Tensors:
        request = within(request, MAX_BYTES)
        distinct, picture = tf.unique(request["image"])
        seen, readable = (tf.gather(column, picture) for column in self._see(distinct))
        question = self.lexicon.of_prose(split_prose(request["question"]))
        outputs = model({self._input: seen, "question": padded(question)}, training=False)
        answered = readable & (question.row_lengths() > 0)
        answer, confidence = self.best_label(outputs["logits"], answered)
        heat = tf.where(answered[:, None, None], tf.cast(outputs["attention"], tf.float32), 0.0)
        side = math.isqrt(heat.shape[-1])
        names = [f"row {row + 1}, column {column + 1}" for row in range(side) for column in range(side)]
        return {
            "answer": answer,
            "confidence": confidence,
            "evidence": tf.where(answered[:, None], strings(names), ""),
            "evidence_weight": tf.reduce_mean(heat, axis=1),
            "heat": heat,
            "readable": readable,
        }

    def to_answer(self, response: dict[str, Any]) -> Answer:
        if not response["readable"]:
            raise InputError(_UNREADABLE)
        if not response["answer"]:
            return Answer(None, 0.0, notes=("The question has no words.",))
        view, weights = (
            View.of("regions", response["evidence"], response["heat"]),
            response["evidence_weight"],
        )
        evidence = tuple(
            Evidence(
                view.pieces[at], float(weights[at]), int(response["heat"][:, at].argmax()) + 1, "the picture"
            )
            for at in np.argsort(-weights, kind="stable")
        )
        best = ScoredAnswer(response["answer"].decode(), float(response["confidence"]))
        return Answer(best.text, best.score, (best,), evidence, view=view)

    def save(self, folder: Path) -> None:
        (folder / "task.json").write_text(json.dumps(self.state() | {"backbone": bool(self.backbone)}))
        if self.backbone:
            self.backbone.save(folder / "backbone.keras")

    @classmethod
    def load(cls, folder: Path) -> Self:
        state = json.loads((folder / "task.json").read_text())
        backbone = load_backbone(folder / "backbone.keras") if state["backbone"] else None
        return cls(Lexicon(**state["lexicon"]), state["labels"], backbone)


def _pretrained(preset: str) -> keras.Model:
    hub = keras_hub()
    try:
        converter, backbone = (
            hub.layers.ImageConverter.from_preset(preset),
            hub.models.Backbone.from_preset(preset),
        )
        side = (converter.image_size or (224,))[0]
        image = keras.Input((side, side, 3))
        grid = backbone(keras.layers.Rescaling(converter.scale or 1.0, converter.offset or 0.0)(image))
        grid = keras.layers.Reshape((grid.shape[1], grid.shape[1], grid.shape[3]))(
            grid
        )  # fails unless it is one
    except Exception as error:
        raise InputError(
            f"--backbone {preset}: it cannot be loaded as an image backbone ({str(error)[:300]})"
        ) from error
    return keras.Model(image, grid)
