"""Entity counts, and the entities behind each count."""

from collections.abc import Callable, Sequence
from functools import partial

from game.client.debug.lines import Line, Listing, listed, titled
from game.client.debug.names import id_of, name_of, rarest_first
from game.ecs import Columns, Entity, Identity, World


def census(world: World) -> Listing:
    tables, objects = world.archetypes(), world.object_counts()
    lines = [Line(f"{len(tables)} archetypes", f"{len(world):,} entities", is_heading=True)]
    for archetype in sorted(tables, key=lambda archetype: -len(tables[archetype])):
        label = ", ".join(rarest_first(world, set(archetype) - {Identity})) or "No columns"
        find = partial(_in_table, world, archetype)
        lines.append(_group(world, label, len(tables[archetype]), find))
    lines.append(Line("Object components", is_heading=True))
    for kind in sorted(objects, key=lambda kind: (-objects[kind], kind.__name__)):
        lines.append(_group(world, kind.__name__, objects[kind], partial(_holders, world, kind)))
    return listed(lines)


def _group(world: World, label: str, count: int, find: Callable[[], Sequence[Entity]]) -> Line:
    page = partial(_members, world, label, find)
    return Line(label, f"{count:,}", share=count / len(world), page=page)


def _members(world: World, label: str, find: Callable[[], Sequence[Entity]]) -> Listing:
    entities = sorted(find())  # rows change places whenever one is removed
    return titled(
        Line(label, f"{len(entities):,}", is_heading=True),
        len(entities),
        lambda n: Line(name_of(world, entities[n]), id_of(entities[n]), entity=entities[n]),
    )


def _in_table(world: World, archetype: tuple[type[Columns], ...]) -> list[Entity]:
    entities = world.archetypes().get(archetype)
    return [] if entities is None else entities.tolist()


def _holders(world: World, kind: type) -> list[Entity]:
    return [entity for entity, _ in world.each(kind)]
