"""Contexts made of plain data, to test a role with no world."""

from dataclasses import dataclass, field

from game.sim.pilots.context import Contact, Context, Market
from game.sim.pilots.decision import REPORTING, Place

HOME = Place(90, "Home", -2_000 + 0j, 100.0)


def contact(entity, at, name="Stranger", **details):
    usual = Contact(
        entity, name, complex(at), 0j, 15.0, hull=1.0, strength=50.0, attacker=0, load=0
    )
    return usual._replace(**details)


def market(place=HOME, for_sale=None, room=None, short=None):
    for_sale, room = for_sale or {}, room or {}
    stock = {good: 200 - units for good, units in room.items()} | for_sale
    return Market(place, 200, for_sale, room, stock, short or {}, glut=())


@dataclass
class Known:
    """Stands in for `Intel`."""

    ports: list = field(default_factory=lambda: [market()])
    fields: list = field(default_factory=list)
    routes: list = field(default_factory=list)
    enemies: list = field(default_factory=list)
    rock: Place | None = None
    pod: Place | None = None
    dangerous_ends: tuple = ()

    def markets(self):
        return self.ports

    def usual_price(self, good):
        return 50.0

    def trip(self, start, end):
        return abs(end - start)

    def havens(self):
        return [port.place for port in self.ports]

    def minerals(self):
        return ["ore"]

    def belts(self, good=None):
        return self.fields

    def lanes(self):
        return self.routes

    def locate(self, entity):
        return self.rock if self.rock and self.rock.entity == entity else None

    def nearest_rock(self, within, good=None):
        return self.rock

    def nearest_pod(self, within):
        return self.pod

    def enemies_near(self, at, within):
        return [enemy for enemy in self.enemies if abs(enemy.at - at) < within]

    def danger(self, start, end):
        return 400.0 if end in self.dangerous_ends else 0.0


def context(*enemies, me=None, hold=None, known=None, **details):
    """At the origin, with the given enemies in sight, nearest first."""
    hold, known = hold or {}, known or Known()
    known.enemies = list(enemies)
    me = contact(1, 0, "Me", strength=100.0, load=sum(hold.values()))._replace(**me or {})
    usual = Context(
        me=me,
        hold=hold,
        capacity=40,
        reach=500.0,
        turn_rate=1.0,
        mobile=True,
        anchor=None,
        post=0j,
        route=(),
        more_orders=False,
        enemy=enemies[0] if enemies else None,
        target=None,
        our_strength=me.strength,
        their_strength=sum(enemy.strength for enemy in enemies),
        last=REPORTING,
        elapsed=0.0,
        luck=0.5,
        intel=known,
    )
    return usual._replace(**details)
