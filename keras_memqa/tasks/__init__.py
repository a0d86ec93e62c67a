"""Tasks: text to tensors and back."""

from keras_memqa.tasks.cloze.task import ClozeQA
from keras_memqa.tasks.knowledge.embedding.task import EmbeddingQA
from keras_memqa.tasks.knowledge.lookup.task import KnowledgeQA
from keras_memqa.tasks.knowledge.passages.task import PassageQA
from keras_memqa.tasks.knowledge.tables.task import TableQA
from keras_memqa.tasks.labels.classify import ClassifyQA
from keras_memqa.tasks.labels.tag import TagQA
from keras_memqa.tasks.labels.visual import VisualQA
from keras_memqa.tasks.select.task import SelectQA
from keras_memqa.tasks.story.task import StoryQA
from keras_memqa.tasks.task import Task

TASKS: dict[str, type[Task]] = {
    task.name: task for task in (StoryQA, KnowledgeQA, ClozeQA, SelectQA, ClassifyQA, TagQA, VisualQA)
}

__all__ = [
    "TASKS",
    "ClassifyQA",
    "ClozeQA",
    "EmbeddingQA",
    "KnowledgeQA",
    "PassageQA",
    "SelectQA",
    "StoryQA",
    "TableQA",
    "TagQA",
    "Task",
    "VisualQA",
]
