"""Stories from a small simulated world of people, places and objects.

`world` knows what a reader can know. `plain` tells of it in a few fixed words. For `varied`, `cast` draws
the names, `narrator` chooses the events, `prose` words them, and `questions` finds what can be asked.
"""

from keras_memqa.data.generator.plain import KINDS, OBJECTS, PEOPLE, PLACES, generate_stories
from keras_memqa.data.generator.varied import generate_varied_stories

__all__ = ["KINDS", "OBJECTS", "PEOPLE", "PLACES", "generate_stories", "generate_varied_stories"]
