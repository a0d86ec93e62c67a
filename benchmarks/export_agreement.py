"""Whether a moved export, in a fresh process, agrees with `ask` on bAbI task 1's test questions.

python benchmarks/export_agreement.py MODEL_DIR
"""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import babi

import keras_memqa as mq

CLIENT = Path(__file__).parents[1] / "tests/serving/session_client.py"

answerer, test = mq.load(sys.argv[1]), babi.read(1, "test")
request = json.dumps({"question": [e.question for e in test], "context": [e.context for e in test]})
with tempfile.TemporaryDirectory() as scratch:
    moved = shutil.move(answerer.export(f"{scratch}/first"), f"{scratch}/moved")
    served = subprocess.run(
        [sys.executable, CLIENT, moved], input=request, text=True, capture_output=True, check=True
    )
answers = zip(json.loads(served.stdout)["answer"], test, strict=True)
print(sum(text == answerer.ask(e.question, e.context).text for text, e in answers), "of", len(test), "agree")
