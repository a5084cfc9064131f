"""What the guide says to a player who has something to do at a helm."""

from game.client.desks.office import Office
from game.client.guide.cue import Cue, Mark, press
from game.client.guide.situation import Situation
from game.client.input import Device
from game.ecs import Entity
from game.sim.economy.rules import ORE
from game.sim.galaxy.rules import NO_GATE, next_gate
from game.sim.motion.components import Position
from game.sim.sensors.rules import can_see
from game.sim.space.components import Asteroid, Belt
from game.sim.words import tr

FAR, ROCK_REACH = 800.0, 700.0  # u


def fly(office: Office, now: Situation) -> Cue:
    words = {
        Device.KEYBOARD: tr("Hold [W] to thrust. [A] [D] or the mouse to turn"),
        Device.GAMEPAD: tr("Push the left stick toward the marker"),
        Device.TOUCH: tr("Drag your left thumb toward the marker"),
    }[office.widgets.keys.device]
    return in_a_warship(office, now) or Cue(words, _pirate(now.chaser, now), thumb=tr("Stick"))


def shoot(office: Office, now: Situation) -> Cue:
    return in_a_warship(office, now) or attack(office, now, now.chaser)


def board(office: Office, now: Situation) -> Cue:
    return _take(office, now, now.miner, tr("Your miner"))


def sell(office: Office, now: Situation) -> Cue:
    if now.helm != now.miner:
        return board(office, now)
    if not now.ore_in(now.helm):
        return _mine(office, now)
    mark = Mark(office.view.name(now.refinery), now.place(now.refinery), now.refinery)
    if now.gap(now.refinery) > FAR:
        return approach(office, now, mark)
    return Cue(tr("Fly up close, and the ore is sold"), mark)


def in_a_warship(office: Office, now: Situation) -> Cue | None:
    """None if the player is in one, or there is none to take."""
    if now.helm in now.warships or not now.warships:
        return None
    return _take(office, now, now.nearest(now.warships), tr("Your warship"))


def attack(office: Office, now: Situation, pirate: Entity) -> Cue:
    mark = _pirate(pirate, now)
    if now.gap(pirate) > FAR or not can_see(now.world, now.faction, pirate):
        return approach(office, now, mark)
    words = tr(
        "Face the gold ring. Hold [Space] or click to fire"
        if office.widgets.keys.device == Device.KEYBOARD
        else "Fly at the pirate, and hold [Space]"
    )
    return Cue(words, mark, thumb=tr("Fire"))


def approach(office: Office, now: Situation, mark: Mark) -> Cue:
    """By way of any gates."""
    beyond, gate = next_gate(office.galaxy, office.chart, now.here, mark.at)
    if beyond == NO_GATE:
        return Cue(tr("Fly to the marker. Hold [Shift] for speed"), mark)
    words = tr("Fly into the gate. Hold [Shift] for speed")
    return Cue(words, Mark(tr("To {system}", system=office.galaxy.systems[beyond].name), gate))


def _pirate(ship: Entity, now: Situation) -> Mark:
    return Mark(tr("Pirate"), now.place(ship), ship, hostile=True)


def _take(office: Office, now: Situation, ship: Entity, label: str) -> Cue:
    words = press(
        office, tr("Fly it"), tr("[F] takes the helm of {ship}", ship=office.view.name(ship))
    )
    by_key = office.widgets.keys.device == Device.KEYBOARD
    return Cue(words, Mark(label, now.place(ship), ship), "" if by_key else tr("Fly it"), ship)


def _mine(office: Office, now: Situation) -> Cue:
    belt = now.nearest(at for at, belt in now.world.each(Belt) if belt.good == ORE)
    if now.gap(belt) > ROCK_REACH:
        return approach(office, now, Mark(tr("Ore"), now.place(belt)))
    rocks = now.world.select(Position, Asteroid)
    near = rocks.entities[abs(rocks[Position.xy] - now.place(belt)) < ROCK_REACH]
    rock = now.nearest(near.tolist()) or belt
    return Cue(
        tr("Fire at asteroids to fill the hold"), Mark(tr("Ore"), now.place(rock)), thumb=tr("Fire")
    )
