"""Tasks: text to tensors and back."""

from keras_memqa.tasks.classify import ClassifyQA
from keras_memqa.tasks.cloze import ClozeQA
from keras_memqa.tasks.knowledge import KnowledgeQA
from keras_memqa.tasks.select import SelectQA
from keras_memqa.tasks.story import StoryQA
from keras_memqa.tasks.tag import TagQA
from keras_memqa.tasks.task import Task
from keras_memqa.tasks.visual import VisualQA

TASKS: dict[str, type[Task]] = {
    task.name: task for task in (StoryQA, KnowledgeQA, ClozeQA, SelectQA, ClassifyQA, TagQA, VisualQA)
}

__all__ = [
    "TASKS",
    "ClassifyQA",
    "ClozeQA",
    "KnowledgeQA",
    "SelectQA",
    "StoryQA",
    "TagQA",
    "Task",
    "VisualQA",
]
