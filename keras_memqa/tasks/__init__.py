"""Tasks: text to tensors and back."""

from keras_memqa.tasks.cloze import ClozeQA
from keras_memqa.tasks.knowledge import KnowledgeQA
from keras_memqa.tasks.story import StoryQA
from keras_memqa.tasks.task import Task

TASKS: dict[str, type[Task]] = {task.name: task for task in (StoryQA, KnowledgeQA, ClozeQA)}

__all__ = ["TASKS", "ClozeQA", "KnowledgeQA", "StoryQA", "Task"]
