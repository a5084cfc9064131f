"""How the entries are related. Each relation is stated once, and links both ways."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game.client.codex.entry import Link, Topic
from game.content.definitions import Content
from game.sim.economy.rules import ALLOY
from game.sim.ships.rules import callings
from game.sim.words import tr


class Relation(NamedTuple):
    one: Topic
    other: Topic
    forth: str  # what the other is to the one
    back: str


def links_of(content: Content) -> dict[Topic, list[Link]]:
    links: dict[Topic, dict[Link, None]] = {}  # in order, and each once
    for relations in (_chains, _research, _designs, _parts):
        for one, other, forth, back in relations(content):
            links.setdefault(one, {})[Link(other, forth)] = None
            links.setdefault(other, {})[Link(one, back)] = None
    return {topic: list(found) for topic, found in links.items()}


def _chains(content: Content) -> Iterator[Relation]:
    """What an empire can build comes first, and alone says what a good is made from."""
    modules = sorted(content.modules.values(), key=lambda module: not module.price)
    recipes = [(module, recipe) for module in modules for recipe in module.recipes]
    for module, recipe in recipes:
        for made in recipe.makes if module.price and not module.recycles else ():
            for taken in recipe.takes:
                goods = Topic("goods", made), Topic("goods", taken)
                yield Relation(*goods, tr("Made from"), tr("Made into"))
    for module, recipe in recipes:
        maker = Topic("modules", module.id)
        for good in recipe.makes:
            yield Relation(maker, Topic("goods", good), tr("Makes"), tr("Made by"))
        for good in recipe.takes:
            yield Relation(maker, Topic("goods", good), tr("Uses"), tr("Used by"))


def _designs(content: Content) -> Iterator[Relation]:
    for design in content.designs.values():
        topic = Topic("designs", design.id)
        yield Relation(topic, Topic("hulls", design.hull), tr("Its hull"), tr("The hull of"))
        for module, count in Counter(design.modules).items():
            fitted = tr("Carries {count}", count=count)
            yield Relation(topic, Topic("modules", module), fitted, tr("Fitted to"))
        if content.hulls[design.hull].thrust:
            role = Topic("roles", callings(content, design)[0])
            yield Relation(topic, role, tr("Its job"), tr("The job of"))


def _research(content: Content) -> Iterator[Relation]:
    needs = [
        (Topic("techs", tech.id), need) for tech in content.techs.values() for need in tech.needs
    ]
    for chapter in ("hulls", "modules", "planets"):
        things = getattr(content, chapter).values()
        needs += [(Topic(chapter, thing.id), thing.tech) for thing in things if thing.tech]
    for topic, tech in needs:
        yield Relation(topic, Topic("techs", tech), tr("Needs"), tr("Unlocks"))


def _parts(content: Content) -> Iterator[Relation]:
    bills: dict[Topic, Mapping[str, int]] = {
        Topic("hulls", hull.id): Counter({ALLOY: hull.cost}) + Counter(hull.parts)
        for hull in content.hulls.values()
    }
    for chapter in ("modules", "designs"):
        bills |= {
            Topic(chapter, each.id): each.parts for each in getattr(content, chapter).values()
        }
    for topic, parts in bills.items():
        for good, units in parts.items():
            built = tr("Built with {units}", units=units)
            yield Relation(topic, Topic("goods", good), built, tr("Goes into"))
