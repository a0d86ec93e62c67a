"""`linked` on unseen names, on its evidence, and on stories that do not tell.

python benchmarks/linked_checks.py        after `babi.py run linked --keep --tasks 1 2`
"""

import random
import re

import babi

import keras_memqa as mq


def renamed(examples):
    """Every name, place and object becomes a made-up word, another one in each example."""
    rng = random.Random(0)
    nouns = {word for e in examples for word in re.findall(r"(?m)(?:^(?!Where)|the )(\w+)", e.context)}
    for example in examples:
        new = {noun: "".join(rng.choices("bdfgklmnprstvz", k=9)) for noun in sorted(nouns)}

        def swap(text, new=new):
            return re.sub(r"\w+", lambda word: new.get(word[0], word[0]), text)

        yield mq.Example(swap(example.question), swap(example.context), (swap(example.answers[0]),))


def names_and_evidence(answerer, test):
    strongest = [{piece.source for piece in answer.evidence[:3]} for answer in answerer.predict(test)]
    found = [{f"sentence {n}" for n in e.supporting} <= top for e, top in zip(test, strongest, strict=True)]
    unseen = answerer.evaluate(list(renamed(test)))["accuracy"]
    return f"unseen words {unseen:.1%}, supporting facts in the top three {sum(found) / len(found):.1%}"


def untold(examples):
    """Each story without any sentence about what its question asks for, unless that leaves none."""
    for example in examples:
        subject = re.findall(r"\w+", example.question)[-1]
        sentences = [sentence for sentence in example.context.split("\n\n") if subject not in sentence]
        if sentences:
            yield mq.Example(example.question, "\n\n".join(sentences))


if __name__ == "__main__":
    for task in (1, 2):
        for folder in sorted((babi.RUNS / "babi" / "linked").glob(f"model-{task}-seed*")):
            answerer = mq.load(folder)
            test = babi.read(task, "test")
            nulls = answerer.evaluate(list(untold(test)))["accuracy"]
            print(folder.name, names_and_evidence(answerer, test), f"null {nulls:.1%}", flush=True)
