"""speed.py's peers that install by name. They need an environment of their own:

    pip install torch==2.13.0 transformers numpy iopath pyyaml tqdm requests coloredlogs GitPython \
        pillow nltk "setuptools<80"
    pip install --no-deps parlai==1.7.2
"""

import json
import re
import sys
import tempfile
import time
from pathlib import Path

READER = "distilbert/distilbert-base-cased-distilled-squad"


def turns(examples):
    """Calls for a turn at each line of input, and prints the turn's rates."""
    for _ in sys.stdin:
        wall_start = time.perf_counter()
        cpu_start = time.process_time()
        yield
        wall = time.perf_counter() - wall_start
        cpu = time.process_time() - cpu_start
        print("rate", examples / wall, examples / cpu, flush=True)


def parlai(train_file, batch_size=32, steps=100):
    """ParlAI's `memnn`, with its defaults."""
    from parlai.core import build_data
    from parlai.scripts.train_model import TrainLoop, setup_args

    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "bAbI/tasks_1-20_v1-2/en-valid-10k-nosf")
        folder.mkdir(parents=True)
        (folder / "qa2_train.txt").write_text(re.sub(r"(?m)\t[\d ]+$", "", Path(train_file).read_text()))
        build_data.mark_done(f"{scratch}/bAbI", "None")
        options = f"--model memnn --task babi:task10k:2 --batchsize {batch_size} --lr-scheduler none".split()
        paths = ["--datapath", scratch, "--model-file", f"{scratch}/model", "--loglevel", "error"]
        world = TrainLoop(setup_args().parse_args(options + paths)).world
        for _ in turns(batch_size * steps):
            for _ in range(steps):
                world.parley()


def distilbert(questions):
    import torch
    from transformers import AutoModelForQuestionAnswering, AutoTokenizer

    tokenizer, model = (
        AutoTokenizer.from_pretrained(READER),
        AutoModelForQuestionAnswering.from_pretrained(READER, use_kernels=False),
    )
    pairs = json.loads(Path(questions).read_text())

    @torch.inference_mode()
    def answer(question, context):
        tokens = tokenizer(question, context, truncation=True, return_tensors="pt")
        span = model(tokens.input_ids)
        return tokenizer.decode(
            tokens.input_ids[0, span.start_logits.argmax() : span.end_logits.argmax() + 1]
        )

    for _ in turns(len(pairs)):
        for pair in pairs:
            answer(*pair)


if __name__ == "__main__":
    {"parlai": parlai, "distilbert": distilbert}[sys.argv[1]](*sys.argv[2:])
