"""What each of the player's fleets would do in a system, and the row that sends it."""

from pygame import FRect

from game.client.desks.office import Office
from game.client.hud.fleet import strength_of
from game.client.ui.formats import count_of
from game.client.ui.layout import split_right
from game.ecs import NOBODY, Entity, World
from game.sim.combat.components import Armament, Health
from game.sim.combat.rules import strength
from game.sim.factions import Faction, Relations, owned
from game.sim.fleets.components import Squadron
from game.sim.galaxy.components import Report
from game.sim.galaxy.rules import centre_of, systems_at
from game.sim.motion.components import Engine, Position
from game.sim.pilots.components import Autonomous
from game.sim.pilots.orders import Attack, MoveTo
from game.sim.sensors.components import Detectable
from game.sim.sensors.rules import seen

ACTION_WIDTH = 72
MUSTER = 950j  # from the star: clear of its stations


def fleets_of(office: Office) -> list[Squadron]:
    ours = [fleet for _, fleet in owned(office.world, office.faction, Squadron)]
    return sorted(ours, key=lambda fleet: -len(fleet.ships))


def mission(office: Office, fleet: Squadron, system: int) -> Attack | MoveTo:
    report = office.chart.reports.get(system, Report())
    if office.relations.at_war(office.faction, report.owner) and office.world.alive(report.seat):
        return Attack(tuple(fleet.ships), report.seat)
    if office.world.alive(foe := office.fresh(_strongest_foe, office.faction, system)):
        return Attack(tuple(fleet.ships), foe)
    return MoveTo(tuple(fleet.ships), centre_of(system) + MUSTER)


def _strongest_foe(world: World, faction: int, system: int) -> Entity:
    ships = world.select(Position, Faction, Detectable, Health, Armament, Engine)
    foes = world.resource(Relations).hostile[faction][ships[Faction.number]]
    foes &= seen(ships[Detectable.seen_by], faction) & (ships[Engine.thrust] > 0)
    ships = ships.pick(foes & (systems_at(ships[Position.xy]) == system))
    return int(ships.entities[strength(ships).argmax()]) if ships else NOBODY


def draw_fleet(office: Office, row: FRect, fleet: Squadron, system: int) -> None:
    words, button = split_right(row, ACTION_WIDTH)
    order, flagship = mission(office, fleet, system), fleet.ships[0]
    might = office.fresh(strength_of, tuple(fleet.ships))
    office.widgets.entry(
        words,
        f"{fleet.name}, strength {might:,.0f}",
        f"{count_of(len(fleet.ships), 'ship')} in {office.place_of(flagship)}",
        art=(f"hulls/{office.view.hull_of(flagship).id}", office.colour),
    )
    if office.world.has(flagship, Autonomous):
        office.widgets.tip(words, [str(office.world.get(flagship, Autonomous).decision.reason)])
    verb = "Attack" if isinstance(order, Attack) else "Send"
    office.order(verb, button.inflate(0, -8), order, f"{verb} with {fleet.name}")


def how_to_send(office: Office, system: int) -> list[str]:
    orders = [(fleet.name, mission(office, fleet, system)) for fleet in fleets_of(office)[:1]]
    return [
        f"Right-click: {name} {'attacks' if isinstance(order, Attack) else 'goes there'}"
        for name, order in orders
    ]
