"""What each of the player's fleets would do in a system, and the row that sends it."""

from pygame import FRect

from game.client.desks.office import Office
from game.client.hud.fleet import strength_of
from game.client.input import Device
from game.client.ui.layout import split_right
from game.client.ui.theme import DANGER, GOOD, MUTED, WARNING
from game.ecs import NOBODY, Entity, World
from game.sim.combat.components import Armament, Health
from game.sim.combat.rules import strength
from game.sim.factions import Faction, Relations, name_of, owned
from game.sim.fleets.components import Squadron
from game.sim.galaxy.components import Report
from game.sim.galaxy.rules import centre_of, systems_at
from game.sim.motion.components import Engine, Position
from game.sim.pilots.components import Autonomous
from game.sim.pilots.orders import Attack, MoveTo
from game.sim.points import toward
from game.sim.sensors.components import Detectable
from game.sim.sensors.rules import seen
from game.sim.words import place_name, say, tr

ACTION_WIDTH = 72
MUSTER = 950j  # from the star: clear of its stations
OFF_THE_SEAT = 380.0
# By the least ratio of strengths.
ODDS = ((2.5, say("Good odds"), GOOD), (1.5, say("Risky"), WARNING), (0.0, say("Too weak"), DANGER))
CAUTION = say(
    "Strength leaves out armour, which blunts light guns, and any ships that you cannot see."
)


def fleets_of(office: Office) -> list[Squadron]:
    ours = [fleet for _, fleet in owned(office.world, office.faction, Squadron)]
    return sorted(ours, key=lambda fleet: -len(fleet.ships))


def mission(office: Office, fleet: Squadron, system: int) -> Attack | MoveTo:
    report = office.chart.reports.get(system, Report())
    if office.relations.at_war(office.faction, report.owner) and office.world.alive(report.seat):
        return Attack(tuple(fleet.ships), report.seat)
    if office.world.alive(foe := office.fresh(_strongest_foe, office.faction, system)):
        return Attack(tuple(fleet.ships), foe)
    return MoveTo(tuple(fleet.ships), _station_in(office, system))


def _strongest_foe(world: World, faction: int, system: int) -> Entity:
    ships = world.select(Position, Faction, Detectable, Health, Armament, Engine)
    foes = world.resource(Relations).hostile[faction][ships[Faction.number]]
    foes &= seen(ships[Detectable.seen_by], faction) & (ships[Engine.thrust] > 0)
    ships = ships.pick(foes & (systems_at(ships[Position.xy]) == system))
    return int(ships.entities[strength(ships).argmax()]) if ships else NOBODY


def send(office: Office, fleet: Squadron, system: int) -> None:
    """After an attack it holds the system, and so takes it if it has changed hands meanwhile."""
    order = mission(office, fleet, system)
    if office.give(order) and isinstance(order, Attack):
        office.give(MoveTo(order.ships, _station_in(office, system), queued=True))


def _station_in(office: Office, system: int) -> complex:
    report, star = office.chart.reports.get(system, Report()), centre_of(system)
    return (
        report.seat_at + toward(star, report.seat_at) * 1j * OFF_THE_SEAT
        if report.owner
        else star + MUSTER
    )


def opposition(office: Office, system: int) -> list[tuple[str, float]]:
    """All that was there when it was last seen, however long ago."""
    report = office.chart.reports.get(system, Report())
    return [
        (
            tr(
                "{faction} ships" if mobile else "{faction} stations",
                faction=name_of(office.world, side),
            ),
            might,
        )
        for mobile, sides in ((True, report.fleets), (False, report.defences))
        for side, might in sides.items()
        if office.relations.at_war(office.faction, side)
    ]


def draw_fleet(office: Office, row: FRect, fleet: Squadron, system: int) -> None:
    words, button = split_right(row, ACTION_WIDTH)
    order, flagship = mission(office, fleet, system), fleet.ships[0]
    might, enemy = (
        office.fresh(strength_of, tuple(fleet.ships)),
        sum(m for _, m in opposition(office, system)),
    )
    size = tr(
        "{count:,} {count:ship|ships} in {system}",
        count=len(fleet.ships),
        system=office.place_of(flagship),
    )
    name, colour = place_name(fleet.name), MUTED
    if enemy:
        odds, colour = next(each[1:] for each in ODDS if might >= enemy * each[0])
        size = tr("; ").join([str(odds), size])
    office.widgets.entry(
        words,
        tr("{fleet}, strength {strength:,.0f}", fleet=name, strength=might),
        size,
        art=(f"hulls/{office.view.hull_of(flagship).id}", office.colour),
        detail_colour=colour,
    )
    if office.world.has(flagship, Autonomous):
        office.widgets.tip(words, [str(office.world.get(flagship, Autonomous).decision.reason)])
    attacks = isinstance(order, Attack)
    verb = tr("Attack" if attacks else "Send")
    label = tr("Attack with {fleet}" if attacks else "Send with {fleet}", fleet=name)
    office.widgets.tip(button, [str(CAUTION)] if enemy else [])
    if office.widgets.button(verb, button.inflate(0, -8), small=True, name=label):
        send(office, fleet, system)


def how_to_send(office: Office, system: int) -> list[str]:
    if office.widgets.keys.device != Device.KEYBOARD:
        return []
    orders = [(fleet.name, mission(office, fleet, system)) for fleet in fleets_of(office)[:1]]
    return [
        tr(
            "Right-click: {fleet} attacks"
            if isinstance(order, Attack)
            else "Right-click: {fleet} goes there",
            fleet=name,
        )
        for name, order in orders
    ]
