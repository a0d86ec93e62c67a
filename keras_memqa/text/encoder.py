"""A pretrained sentence encoder, through keras-hub."""

import numpy as np

from keras_memqa.errors import InputError

_BATCH = 512


class SentenceEncoder:
    """The mean of a BERT-like backbone's token vectors, as sentence-transformers models are used.

    Args:
        preset: A keras-hub preset or folder, such as `hf://sentence-transformers/all-MiniLM-L6-v2`.
    """

    def __init__(self, preset: str) -> None:
        try:
            import keras_hub
        except ImportError:
            raise InputError(
                '--encoder needs keras-hub. In the keras-memqa folder, run: pip install ".[encoder]"'
            ) from None
        try:
            self._tokenizer = keras_hub.tokenizers.Tokenizer.from_preset(preset)
            self._backbone = keras_hub.models.Backbone.from_preset(preset)
            self._marks = self._tokenizer.cls_token_id, self._tokenizer.sep_token_id
        except Exception as error:
            raise InputError(
                f"--encoder {preset}: it cannot be loaded as a BERT-like encoder ({error})"
            ) from error
        self.words: list[str] = list(self._tokenizer.get_vocabulary())

    def encode(self, texts: list[str]) -> np.ndarray:
        return np.concatenate([self._encode(texts[at : at + _BATCH]) for at in range(0, len(texts), _BATCH)])

    def _encode(self, texts: list[str]) -> np.ndarray:
        rows = [[self._marks[0], *map(int, ids), self._marks[1]] for ids in self._tokenizer(texts)]
        mask = np.arange(max(map(len, rows))) < np.array([len(row) for row in rows])[:, None]
        ids = np.zeros(mask.shape, "int32")
        ids[mask] = [token for row in rows for token in row]
        inputs = {"token_ids": ids, "padding_mask": mask.astype("int32"), "segment_ids": np.zeros_like(ids)}
        outputs = self._backbone({name: inputs[name] for name in self._backbone.input})
        tokens = np.asarray(outputs["sequence_output"] if isinstance(outputs, dict) else outputs)
        return (tokens * mask[..., None]).sum(axis=1, dtype="float32") / mask.sum(
            axis=1, keepdims=True, dtype="float32"
        )
