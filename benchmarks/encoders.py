"""Our tokenizers and networks against transformers on PyTorch, and the tokenizers' speed.

pip install transformers torch
python benchmarks/encoders.py [CHECKPOINT ...]
"""

import json
import random
import sys
import time

import numpy as np
import tensorflow as tf
import torch
import transformers

from keras_memqa.text.pretrained.checkpoint import Checkpoint
from keras_memqa.text.pretrained.network import network_of
from keras_memqa.text.pretrained.tokenizers import tokenizer_of

CHECKPOINTS = [
    "sentence-transformers/all-MiniLM-L6-v2",
    "cross-encoder/ms-marco-MiniLM-L6-v2",
    "deepset/tinyroberta-squad2",
    "distilbert/distilbert-base-cased-distilled-squad",
]
AWKWARD = [
    *("", " ", "   ", "\n\n", "a\r\n\r\nb", "\t- item", "a\xa0b\u2003c\u3000d\u2028e\x85f"),
    *("soft\xadhyphen", "zero\u200bwidth\ufeff", "nul\x00bell\x07\x0b\x1f\x7f", "\ufffd\ue000"),
    *("Straße", "STRAẞE", "İstanbul ıI", "ΟΔΥΣΣΕΥΣ ά", "Zoë's café", "Zoe\u0308", "Øre Łódź ǅ", "Việt Nam"),
    *("½ ™ … ﬁ ² Ⅳ", "ＡＢＣ１２３", "“so” – ‘it’ — «is»", "5 Å 3 K", "𝐁𝐨𝐥𝐝", "👩‍👩‍👧 🇵🇪 ❤️"),
    *(
        "東京都に行く",
        "ガギグ ｶﾞ",
        "한국어 질문",
        "々〇𠀀",
        "Москва й",
        "مَرْحَبًا",
        "שָׁלוֹם",
        "हिन्दी क़",
        "கொடு",
        "ภาษาไทย",
    ),
    *("don't I'LL we've 's", "$1,234.50", "-3.5e10%", "2024-03-01T09:30", "a+b=c^2|~`<>", "snake_case##ing"),
    *("https://example.com/a?b=1&c", "C++/C#", "[SEP] [UNK] </s> <mask>", "!!!???...", "aaaaaaa", "=" * 80),
    *("x" * 100, "x" * 101, "я" * 60, "pneumonoultramicroscopicsilicovolcanoconiosis"),
]
PAIRS = [
    ("How many people live in Berlin?", "Berlin has a population of 3.5 million."),
    ("Who?", "Zoë's café, on the Straße des 17. Juni, sells tea for €2.80. " * 12),
    ("東京?", "No."),
]
QUESTION = "How many of the products that come from Peru cost over 8 dollars this year?"


def awkward_texts(count=500):
    """Each of `AWKWARD` alone, and then a few at a time."""
    rng = random.Random(0)
    texts = list(AWKWARD)
    while len(texts) < count:
        separator = rng.choice(["", " ", "  ", "\n", ", "])
        texts.append(separator.join(rng.sample(AWKWARD, 3)))
    return texts


def tokenizer_figures(tokenizer, original):
    texts = awkward_texts()
    expected = original(texts, add_special_tokens=False, split_special_tokens=True)["input_ids"]
    found = tokenizer.pieces(tf.constant(texts)).to_list()
    different = [text for text, ours, theirs in zip(texts, found, expected, strict=True) if ours != theirs]

    question = tf.constant([QUESTION])
    split = tf.function(lambda texts: tokenizer.pieces(texts).values).get_concrete_function(
        tf.TensorSpec([None], tf.string)
    )
    seconds = []
    for _ in range(300):
        start = time.perf_counter()
        split(question)
        seconds.append(time.perf_counter() - start)
    return {
        "equal_ids": f"{len(texts) - len(different)} of {len(texts)}",
        "different": different[:5],
        "question_ms": round(1000 * np.median(seconds), 2),
    }


def largest_differences(checkpoint, original_tokenizer):
    """On padded pairs, in the last states and in the logits of the checkpoint's head."""
    questions, passages = map(list, zip(*PAIRS, strict=True))
    batch = original_tokenizer(questions, passages, padding=True, return_tensors="pt")
    kind = transformers.AutoModel
    if checkpoint.classifier:
        kind = transformers.AutoModelForSequenceClassification
    elif checkpoint.span:
        kind = transformers.AutoModelForQuestionAnswering
    with torch.no_grad():
        expected = kind.from_pretrained(checkpoint.name, use_kernels=False)(
            **batch, output_hidden_states=True
        )

    inputs = {
        "token_ids": batch["input_ids"],
        "padding_mask": batch["attention_mask"],
        "segment_ids": batch.get("token_type_ids", torch.zeros_like(batch["input_ids"])),
    }
    outputs = network_of(checkpoint)({name: ids.numpy() for name, ids in inputs.items()})
    is_token = batch["attention_mask"].numpy() == 1
    states = outputs["sequence_output"].numpy()[is_token]
    differences = {"states": states - expected.hidden_states[-1].numpy()[is_token]}
    if checkpoint.classifier:
        logits = dense(checkpoint.classifier, outputs["pooled_output"].numpy())
        differences["logits"] = logits - expected.logits.numpy()
    elif checkpoint.span:
        span_logits = np.stack([expected.start_logits, expected.end_logits], axis=-1)
        differences["logits"] = dense(checkpoint.span, states) - span_logits[is_token]
    return {name: f"{abs(difference).max():.0e}" for name, difference in differences.items()}


def dense(head, inputs):
    return inputs @ head["kernel"] + head["bias"]


if __name__ == "__main__":
    for name in sys.argv[1:] or CHECKPOINTS:
        checkpoint = Checkpoint.open(name)
        original = transformers.AutoTokenizer.from_pretrained(checkpoint.name)
        figures = tokenizer_figures(tokenizer_of(checkpoint), original)
        print(name, json.dumps(figures | largest_differences(checkpoint, original)), flush=True)
