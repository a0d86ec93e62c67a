"""Tables, with what the generator must know to ask about them."""

from pretraining.tables.scenes.drawn import draw_scenes
from pretraining.tables.scenes.real import phrases_by_heading, real_scene
from pretraining.tables.scenes.scene import FULL_NAME, Field, Scene, places_in, table_of

__all__ = [
    "FULL_NAME",
    "Field",
    "Scene",
    "draw_scenes",
    "phrases_by_heading",
    "places_in",
    "real_scene",
    "table_of",
]
