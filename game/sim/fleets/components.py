from dataclasses import dataclass

from game.ecs import Entity


@dataclass(slots=True)
class Squadron:
    """A fleet. The first ship is its flagship, and the job of each other is to protect that one."""

    name: str
    ships: list[Entity]
