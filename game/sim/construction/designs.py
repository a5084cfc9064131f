"""The designs that an empire can build, and the orders that add its own."""

from typing import NamedTuple
from unicodedata import normalize

from game.content.definitions import Content, Design, Hull, Module
from game.ecs import World
from game.sim.construction.components import Commission, DrawingOffices, Fitting
from game.sim.refusals import Deed, RefusedError
from game.sim.research.rules import knows, require_tech
from game.sim.words import Words, say, term

LONGEST_NAME, MOST_DESIGNS = 20, 24
OWN = "own-"  # how the id starts of a design that a player drew


def title_of(thing: Design | Commission | Fitting) -> Words | str:
    """The name that a player gave to a design is never translated."""
    design = thing.design if isinstance(thing, Commission) else thing
    is_own = isinstance(design, Design) and design.id.startswith(OWN)
    return thing.name if is_own else term(thing.name)


class SaveDesign(NamedTuple):
    name: str
    hull: str
    modules: tuple[str, ...]


class DropDesign(NamedTuple):
    """Ships already built or ordered are not affected."""

    design: str


def hulls_for_sale(content: Content) -> list[Hull]:
    return sorted((hull for hull in content.hulls.values() if hull.price), key=lambda h: h.radius)


def modules_for_sale(content: Content, *, stations: bool) -> list[Module]:
    return [each for each in content.modules.values() if each.price and bool(each.icon) == stations]


def designs_of(world: World, faction: int) -> dict[str, Design]:
    """Its own, newest first, and then the stock ones for which it has the technology."""
    content = world.resource(Content)
    own = world.resource(DrawingOffices)[faction].designs[::-1]
    stock = [
        design
        for design in _stock(content)
        if all(knows(world, faction, piece.tech) for piece in _pieces(content, design))
    ]
    return {design.id: design for design in own + stock}


def save_design(world: World, faction: int, order: SaveDesign) -> Deed:
    content, drawings = world.resource(Content), world.resource(DrawingOffices)[faction]
    name = normalize("NFC", " ".join(order.name.split()))
    if not (0 < len(name) <= LONGEST_NAME and name.isprintable()):
        raise RefusedError(say("A name takes 1 to {most} letters", most=LONGEST_NAME))
    # Stock designs that are still to be researched keep their names too.
    if name.casefold() in (each.name.casefold() for each in drawings.designs + _stock(content)):
        raise RefusedError(say("A design called {name} exists already", name=name))
    if len(drawings.designs) >= MOST_DESIGNS:
        raise RefusedError(say("You can keep {most} designs; drop one first", most=MOST_DESIGNS))
    if order.hull not in (hull.id for hull in hulls_for_sale(content)):
        raise RefusedError(say("No yard builds that hull"))
    if len(order.modules) > (slots := content.hulls[order.hull].slots):
        raise RefusedError(say("That hull has only {slots} slots", slots=slots))
    if not set(order.modules) <= {each.id for each in modules_for_sale(content, stations=False)}:
        raise RefusedError(say("No ship can carry that module"))
    design = Design(f"{OWN}{faction}-{drawings.ever + 1}", name, order.hull, tuple(order.modules))
    for piece in _pieces(content, design):
        require_tech(world, faction, piece.tech)

    def deed() -> None:
        drawings.ever += 1
        drawings.designs.append(design)

    return deed


def drop_design(world: World, faction: int, order: DropDesign) -> Deed:
    designs = world.resource(DrawingOffices)[faction].designs
    if not (found := [design for design in designs if design.id == order.design]):
        raise RefusedError(say("Only a design of your own can be dropped"))
    return lambda: designs.remove(found[0])


def _stock(content: Content) -> list[Design]:
    designs = content.designs.values()
    return [each for each in designs if all(piece.price for piece in _pieces(content, each))]


def _pieces(content: Content, design: Design) -> list[Hull | Module]:
    return [content.hulls[design.hull], *(content.modules[each] for each in design.modules)]
