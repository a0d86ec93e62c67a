"""Tasks: text to tensors and back."""

from keras_memqa.tasks.knowledge import KnowledgeQA
from keras_memqa.tasks.story import StoryQA
from keras_memqa.tasks.task import Task

TASKS: dict[str, type[Task]] = {StoryQA.name: StoryQA, KnowledgeQA.name: KnowledgeQA}

__all__ = ["TASKS", "KnowledgeQA", "StoryQA", "Task"]
