"""Values as lines that unfold."""

from collections.abc import Iterator
from functools import partial

from game.client.debug.lines import Line
from game.client.debug.names import name_of
from game.client.debug.values import Part, in_words, parts_of
from game.ecs import World

Path = tuple[str, ...]


class Tree:
    def __init__(self, world: World) -> None:
        self._world = world
        self._flipped: set[Path] = set()

    def section(self, title: str, value: object, aside: str = "") -> Iterator[Line]:
        """A heading, which starts open, over fields that start folded."""
        path = (title,)
        is_open = path not in self._flipped
        fold = partial(self._flip, path)
        yield Line(title, aside, is_heading=True, fold=fold, is_open=is_open)
        if is_open:
            whole = Part("value", value)
            for part in parts_of(whole):
                yield from self._lines(part, path)

    def _lines(self, part: Part, above: Path) -> Iterator[Line]:
        path, words, depth = (*above, part.name), in_words(part), len(above)
        if part.is_entity and part.value:
            entity = int(part.value)
            yield Line(part.name, f"{words}  {name_of(self._world, entity)}", depth, entity=entity)
        elif inside := parts_of(part):
            is_open = path in self._flipped
            yield Line(part.name, words, depth, fold=partial(self._flip, path), is_open=is_open)
            for each in inside if is_open else ():
                yield from self._lines(each, path)
        else:
            yield Line(part.name, words, depth)

    def _flip(self, path: Path) -> None:
        self._flipped ^= {path}
