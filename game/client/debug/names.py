"""What to call an entity."""

import re

from game.ecs import NOBODY, Entity, Identity, World
from game.ecs.entities import GENERATION

LARGEST_ID = 2**63 - 1


def id_of(entity: Entity) -> str:
    """The slot and, once that has been reused, the generation: #12, and later #12v1."""
    generation, slot = divmod(entity, GENERATION)
    return f"#{slot}v{generation}" if generation else f"#{slot}"


def parse_id(text: str) -> Entity | None:
    """Takes what `id_of` writes, or the plain integer."""
    if not (match := re.fullmatch(r"#?([0-9]+)(?:v([0-9]+))?", text.strip().lower())):
        return None
    entity = int(match[1]) + int(match[2] or 0) * GENERATION
    return entity if entity <= LARGEST_ID else None


def name_of(world: World, entity: Entity) -> str:
    """The name in any of its components, or else what it is made of."""
    if not world.alive(entity):
        return "nobody" if entity == NOBODY else "dead"
    components = world.components_of(entity)
    for component in components:
        if isinstance(name := getattr(component, "name", None), str):
            return name
    kinds = {type(component) for component in components} - {Identity}
    return ", ".join(rarest_first(world, kinds)) or "empty"


def rarest_first(world: World, kinds: set[type]) -> list[str]:
    """The component that the fewest tables share says most: `Asteroid` before `Position`."""
    tables = world.archetypes()
    sharing = {kind.__name__: sum(kind in table for table in tables) for kind in kinds}
    return sorted(sharing, key=lambda name: (sharing[name], name))
