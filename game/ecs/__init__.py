"""A small Entity Component System on NumPy. docs/ecs.md is its manual.

An *entity* is an integer. A *component* is data attached to one. A *system* is a function that
works on every entity with some set of components.
"""

from game.ecs.columns import Column, Columns, Flag, Float, Identity, Int, Ref, Vector, axes_of
from game.ecs.entities import NOBODY, Entities, Entity
from game.ecs.errors import MissingComponentError, StaleEntityError
from game.ecs.events import EventBus
from game.ecs.rows import Rows
from game.ecs.schedule import Schedule, System
from game.ecs.world import World

__all__ = [
    "NOBODY",
    "Column",
    "Columns",
    "Entities",
    "Entity",
    "EventBus",
    "Flag",
    "Float",
    "Identity",
    "Int",
    "MissingComponentError",
    "Ref",
    "Rows",
    "Schedule",
    "StaleEntityError",
    "System",
    "Vector",
    "World",
    "axes_of",
]
