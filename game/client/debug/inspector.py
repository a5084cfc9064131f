"""Every component of one entity."""

from game.client.debug.lines import Line, Listing, listed
from game.client.debug.names import id_of, name_of
from game.client.debug.tree import Tree
from game.ecs import Columns, Entity, Identity, World


class Inspector:
    """A page. Once its entity has died, it goes on showing what it last saw."""

    def __init__(self, world: World, entity: Entity, tree: Tree) -> None:
        self._world, self.entity, self._tree = world, entity, tree
        self._name = ""
        self._components: list[object] = []

    def __call__(self) -> Listing:
        world, entity = self._world, self.entity
        if alive := world.alive(entity):
            self._name, self._components = name_of(world, entity), world.components_of(entity)
        fate = "" if alive else "Dead: as last seen" if self._name else "No such entity"
        lines = [Line(f"{id_of(entity)}  {self._name}", fate, is_heading=True)]
        for component in self._components:
            if not isinstance(component, Identity):
                storage = "columns" if isinstance(component, Columns) else "object"
                lines += self._tree.section(type(component).__name__, component, storage)
        return listed(lines)
