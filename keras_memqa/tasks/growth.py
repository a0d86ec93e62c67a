"""A trained model's task, with the words and the answers of further examples added.

`grown` and `numbering` are generic functions: a task of your own joins in with their `register`.
"""

import inspect
import itertools
import logging
from collections.abc import Collection, Sequence
from functools import singledispatch
from typing import Any, TypeVar

from keras_memqa.data import Examples, Shards
from keras_memqa.data.example import DEFAULT_QUESTION, comparable
from keras_memqa.errors import InputError, some_of
from keras_memqa.tasks.cloze.candidates import candidates_of
from keras_memqa.tasks.cloze.task import ClozeQA
from keras_memqa.tasks.knowledge.embedding.task import EmbeddingQA
from keras_memqa.tasks.knowledge.lookup.sources import source_of
from keras_memqa.tasks.knowledge.lookup.survey import survey
from keras_memqa.tasks.knowledge.lookup.task import KnowledgeQA
from keras_memqa.tasks.knowledge.tables.task import TableQA
from keras_memqa.tasks.labels.classify import ClassifyQA
from keras_memqa.tasks.labels.labelling import Labelling
from keras_memqa.tasks.labels.tag import TagQA
from keras_memqa.tasks.numbering import KINDS, Numbering
from keras_memqa.tasks.select.task import SelectQA
from keras_memqa.tasks.story.earlier_questions import Predict, earlier_questions
from keras_memqa.tasks.story.rehearsal import with_short_answers
from keras_memqa.tasks.story.relevance import united
from keras_memqa.tasks.story.task import StoryQA
from keras_memqa.tasks.story.vocabulary import StorySizes, uncopied_answers
from keras_memqa.tasks.task import Split, Task
from keras_memqa.text.lexicon import Lexicon
from keras_memqa.text.vocabulary import FIRST_WORD, Vocabulary, appended

logger = logging.getLogger(__name__)

TaskType = TypeVar("TaskType", bound=Task)

# The fields of a `Spec` that a model's layers are sized by, beside those that a `Numbering` lists.
_SIZES = ("vocabulary_size", "learned_words", "answer_words", "uncopied_words", "answer_length", "hops")
# What a labelled text asks if it came without a question.
_NO_QUESTION = ("", comparable(DEFAULT_QUESTION))


@singledispatch
def numbering(task: Task) -> Numbering:
    """What the task's ids stand for."""
    return Numbering()


@singledispatch
def grown(task: Task, examples: Examples) -> Task:
    """A task that also has what these examples bring, or the same object if that is nothing."""
    return task


@singledispatch
def with_rehearsal(task: Task, predict: Predict, split: Split, seed: int) -> Split:
    """The examples, and any made from them that remind a model of this task, which it was trained with.

    `predict` gives the model's answers before it goes on.
    """
    return split


def check_fits(task: Task, trained: Task) -> None:
    """Refuses a task that gives other tensors than the one that a model was `trained` with."""
    if misfit := _misfit(task, trained):
        raise InputError(
            f"this task does not fit the model's weights: {misfit}. Make it with a `with_...` method of the "
            "model's own task; to teach the model new words or answers, call `fit`"
        )


def _misfit(task: Task, trained: Task) -> str | None:
    spec = task.spec
    trained_spec = trained.spec
    if task.name != trained.name or spec.inputs != trained_spec.inputs:
        return f"this {type(task).__name__} gives other inputs than the model's {type(trained).__name__}"
    if difference := numbering(task).difference(numbering(trained)):
        return difference
    for size in _SIZES:
        if getattr(spec, size) != getattr(trained_spec, size):
            return f"its {size} is {getattr(spec, size):,}, and the model's {getattr(trained_spec, size):,}"
    return None


def report(before: Task, after: Task, examples: Examples, outputs: Collection[str]) -> None:
    """Logs what growth has added, and what that puts at risk in a model with these outputs."""
    old = numbering(before)
    new = numbering(after)
    added = {kind: len(getattr(new, kind)) - len(getattr(old, kind)) for kind in KINDS}
    if any(added.values()):
        logger.info("New %s.", ", ".join(f"{kind}: {count:,}" for kind, count in added.items() if count))
    if "words" in outputs and after.spec.answer_length > before.spec.answer_length:
        logger.warning(
            "These answers are longer than any that the model knew. It may come to add words to its earlier "
            "answers, unless the examples have a few questions of each earlier kind."
        )
    if added["labels"] and "pointer" not in outputs:  # a model that copies its answers has no labels to lose
        given = {comparable(answer) for example in examples for answer in example.answers}
        if absent := [label for label in old.labels if label and comparable(label) not in given]:
            logger.warning(
                "The new answers may push out these, of which there is no example: %s. Add a few of each.",
                some_of(absent),
            )


def warn_of_new_answers(task: Task, examples: Examples, outputs: Collection[str]) -> None:
    """For a model with these outputs that is not known to be trained, whose task stays as it was made."""
    labels = {comparable(label) for label in numbering(task).labels}
    if not labels or isinstance(examples, Shards):
        return
    if "pointer" in outputs:
        new = uncopied_answers(examples, labels, task.spec.answer_length)
    else:
        new = {answer for one in examples for answer in one.answers if comparable(answer) not in labels}
    if new:
        logger.warning(
            "The task was made without these answers, so the model may not learn them: %s. Make the task "
            "from these examples; or, if the weights are trained already, call `grow` first.",
            some_of(sorted(new)),
        )


numbering.register(KnowledgeQA, KnowledgeQA.numbering)
numbering.register(EmbeddingQA, EmbeddingQA.numbering)
grown.register(KnowledgeQA, KnowledgeQA.grown)


@with_rehearsal.register
def _with_story_rehearsal(task: StoryQA, predict: Predict, split: Split, seed: int) -> Split:
    train, valid = split
    # These would flatter the validation accuracy, since the model has them right from the start.
    earlier = earlier_questions(task, train, seed, predict)
    return with_short_answers(task, train, seed) + earlier, with_short_answers(task, valid, seed)


@grown.register
def _grown_embedding(task: EmbeddingQA, examples: Examples) -> Task:
    """As for a new one, the lookup task finds the words that the examples show to be harmless."""
    found = survey(source_of(task.index), examples, task.related, task.index.relation_names())
    return task.grown(found.questions, found.taught)


@numbering.register
def _table_numbering(task: TableQA) -> Numbering:
    return Numbering(pieces=task.tokenizer.vocabulary)


@numbering.register
def _story_numbering(task: StoryQA) -> Numbering:
    return Numbering(task.vocabulary.entries, task.labels)


@numbering.register
def _labelling_numbering(task: Labelling) -> Numbering:
    return Numbering(task.lexicon.entries, task.labels, _pieces(task))


@numbering.register
def _cloze_numbering(task: ClozeQA) -> Numbering:
    return Numbering(task.lexicon.entries)


@numbering.register
def _select_numbering(task: SelectQA) -> Numbering:
    return Numbering(task.lexicon.entries, pieces=_pieces(task))


def _pieces(task: Labelling | SelectQA) -> Sequence[str]:
    return task.pieces.definition.vocabulary if task.pieces else ()


@grown.register
def _grown_story(task: StoryQA, examples: Examples) -> Task:
    """The words that a model writes must have the lowest ids, so new ones move the others up."""
    new = StoryQA.from_examples(examples)
    both = (task, new)
    uncopied = _distinct(*(_words_below(one, one.sizes.uncopied_words) for one in both))
    answer_words = _distinct(uncopied, *(_words_below(one, one.sizes.answer_words) for one in both))
    words = _distinct(answer_words, task.vocabulary.words, new.vocabulary.words)
    labels = appended(task.labels, new.labels, key=comparable)
    sizes = StorySizes(
        uncopied_words=FIRST_WORD + len(uncopied),
        answer_words=FIRST_WORD + len(answer_words),
        answer_length=max(one.sizes.answer_length for one in both),
        longest_memory=max(one.sizes.longest_memory for one in both),
    )
    pairs = task.question_pairs
    if pairs is not None:  # else the earlier questions are not on record, and these alone would mislead
        pairs = appended(pairs, new.question_pairs or ())
    changes: dict[str, Any] = {"labels": labels, "sizes": sizes, "question_pairs": pairs}
    changes["relevance"] = united(*((one.relevance, one.vocabulary.index) for one in both))
    if words != task.vocabulary.words:
        changes |= {"vocabulary": Vocabulary(words), "vectors": None}
    return _with_changes(task, **changes)


def _distinct(*lists: list[str]) -> list[str]:
    return list(dict.fromkeys(itertools.chain(*lists)))


def _words_below(task: StoryQA, end: int) -> list[str]:
    return task.vocabulary.entries[FIRST_WORD:end]


@grown.register
def _grown_labelling(task: Labelling, examples: Examples) -> Task:
    new = type(task).from_examples(examples)  # type: ignore[attr-defined]
    key = str if isinstance(task, TagQA) else comparable
    changes: dict[str, Any] = {"labels": appended(task.labels, new.labels, key)}
    if isinstance(task, ClassifyQA):
        changes["question"] = _only_question(task.question, new.question)
    # An encoder reads any word of a text, so beside one the lexicon serves only to tell questions apart.
    has_several_questions = isinstance(task, ClassifyQA) and changes["question"] is None
    if not task.pieces or has_several_questions:
        changes["lexicon"] = _also_learning(task.lexicon, _learned_words(new.lexicon))
    return _with_changes(task, **changes)


def _only_question(earlier: str | None, new: str | None) -> str | None:
    """`ClassifyQA.question`, of both sets of examples together."""
    if earlier is None or new == earlier or new in _NO_QUESTION:
        return earlier
    if not earlier:
        raise InputError("this model labels texts that have no question, so it cannot take up one that has")
    logger.warning(
        "The model was only asked %r, and these examples ask other things. "
        "From now on each request must bring its question.",
        earlier,
    )
    return None


@grown.register
def _grown_cloze(task: ClozeQA, examples: Examples) -> Task:
    new = ClozeQA.from_examples(examples)
    most_candidates = max((len(candidates_of(example)) for example in examples), default=0)
    if most_candidates > task.entities:
        logger.warning(
            "An article has %d candidates and the model %d markers, so some candidates share a marker.",
            most_candidates,
            task.entities,
        )
    return _with_changes(task, lexicon=_also_learning(task.lexicon, _learned_words(new.lexicon)))


@grown.register
def _grown_select(task: SelectQA, examples: Examples) -> Task:
    """Pretrained vectors stay fixed. So do the words' frequencies, which the trained weights rely on."""
    if task.encoder or task.pieces:  # its own tokenizer reads any word
        return task
    words = _learned_words(SelectQA.from_examples(examples).lexicon)
    missing = [word for word in words if word not in task.lexicon.index]
    return _with_changes(task, lexicon=_also_learning(task.lexicon, missing))


def _learned_words(lexicon: Lexicon) -> list[str]:
    return lexicon.words[: lexicon.learned]


def _also_learning(lexicon: Lexicon, words: Sequence[str]) -> Lexicon:
    """The lexicon in which these words get trained vectors too."""
    learned = appended(_learned_words(lexicon), words)
    if len(learned) == lexicon.learned:
        return lexicon
    return Lexicon([*learned, *lexicon.words], len(learned))


def _with_changes(task: TaskType, **arguments: Any) -> TaskType:
    """The task with some of its constructor's arguments changed. It keeps each as an attribute."""
    if all(getattr(task, name) == value for name, value in arguments.items()):
        return task
    kept = [name for name in inspect.signature(type(task)).parameters if name not in arguments]
    for name in kept:
        if not hasattr(task, name):
            raise InputError(f"{type(task).__name__} cannot grow, since it has no attribute {name!r}")
    return type(task)(**{name: getattr(task, name) for name in kept}, **arguments)
