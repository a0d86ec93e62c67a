"""Whether a moved export, in a fresh process, agrees with `ask` on bAbI task 1's test questions.

python benchmarks/export_agreement.py MODEL_DIR
"""

import shutil
import sys
import tempfile
from pathlib import Path

import babi

import keras_memqa as mq

sys.path.append(str(Path(__file__).parents[1]))
from tests.serving.c_api import served

answerer, test = mq.load(sys.argv[1]), babi.read(1, "test")
request = {"question": [e.question for e in test], "context": [e.context for e in test]}
with tempfile.TemporaryDirectory() as scratch:
    moved = shutil.move(answerer.export(f"{scratch}/first"), f"{scratch}/moved")
    (response,) = served((moved, request))
answers = zip(response["answer"], test, strict=True)
print(sum(text == answerer.ask(e.question, e.context).text for text, e in answers), "of", len(test), "agree")
