"""Time and memory from a knowledge base to a served answer, and at ten times the facts.

    python benchmarks/knowledge_speed.py DATA

DATA is as for knowledge.py. Run it on a machine that is doing nothing else.
"""

import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

data = Path(sys.argv[1])
with tempfile.TemporaryDirectory() as scratch:
    start = time.perf_counter()
    command = ["train", "knowledge", "--facts", data / "metaqa/kb.txt", "--out", f"{scratch}/model"]
    command += ["--train", data / "wikimovies/train.txt", "--format", "wikimovies"]
    subprocess.run([sys.executable, "-m", "keras_memqa", *command], check=True)
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1e6
    print(f"from launch to a saved model: {time.perf_counter() - start:.0f} s, {peak:.2f} GB at the peak")

    import tensorflow as tf

    import keras_memqa as mq

    answerer, facts = mq.load(f"{scratch}/model"), mq.knowledge.read_facts(data / "metaqa/kb.txt")
    copies = [
        f._replace(subject=f"{f.subject} v{n}", value=f"{f.value} v{n}") for n in range(9) for f in facts
    ]
    exports = {}
    for known in (facts, facts + copies):
        start = time.perf_counter()
        task = answerer.task.with_facts(known)
        print(f"indexing {len(known):,} facts: {time.perf_counter() - start:.1f} s")
        exports[len(known)] = tf.saved_model.load(str(answerer.with_task(task).export(f"{scratch}/export")))

    times = {size: [] for size in exports}
    for example in mq.data.read_examples(data / "wikimovies/dev.txt", "wikimovies")[::10]:
        for size, exported in exports.items():
            start = time.perf_counter()
            exported.signatures["serving_default"](question=tf.constant([example.question]))["answer"].numpy()
            times[size].append(1000 * (time.perf_counter() - start))
    for size, taken in times.items():
        slow = statistics.quantiles(taken, n=20)[-1]
        print(
            f"one question, {size:,} facts: median {statistics.median(taken):.2f} ms, 95% under {slow:.2f} ms"
        )
