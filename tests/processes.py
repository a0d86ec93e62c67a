"""Running things in a fresh process."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
# tests/tasks/test_examples_end_to_end.py runs these, and goes on with their models.
TASK_SCRIPTS = {
    "cloze": "cloze_articles.py",
    "select": "select_sentences.py",
    "classify": "classify_reviews.py",
    "tag": "tag_words.py",
    "visual": "visual_colours.py",
}


def python(*arguments, stdin=None, cwd=None, status=0, **environment):
    result = subprocess.run(
        [sys.executable, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        text=True,
        cwd=cwd,
        env=os.environ | environment,
    )
    assert result.returncode == status, result.stdout[-3000:] + result.stderr[-3000:]
    return result


def cli(*arguments, **options):
    return python("-m", "keras_memqa", *arguments, TF_CPP_MIN_LOG_LEVEL="0", **options)
