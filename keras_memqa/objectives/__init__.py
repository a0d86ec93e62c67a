"""Each task's loss and accuracy, in `keras.ops`, so that a model can carry them into its `.keras` file."""

from keras_memqa.objectives.cloze import ClozeObjective
from keras_memqa.objectives.labels import LabelObjective, TagObjective
from keras_memqa.objectives.lookup import LookupObjective
from keras_memqa.objectives.objective import Classes, Objective
from keras_memqa.objectives.passages import PassageObjective
from keras_memqa.objectives.ranking import RankingObjective
from keras_memqa.objectives.select import SelectObjective
from keras_memqa.objectives.story import StoryObjective
from keras_memqa.objectives.tables import TableObjective

__all__ = [
    "Classes",
    "ClozeObjective",
    "LabelObjective",
    "LookupObjective",
    "Objective",
    "PassageObjective",
    "RankingObjective",
    "SelectObjective",
    "StoryObjective",
    "TableObjective",
    "TagObjective",
]
