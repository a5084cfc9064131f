"""New warships join the player's largest fleet."""

from game.client.desks.office import Office
from game.ecs import Entity
from game.sim.factions import owned
from game.sim.fleets.components import Squadron
from game.sim.fleets.orders import LARGEST_FLEET, FormFleet
from game.sim.governors import Duty, Governors
from game.sim.pilots.components import Job


def reinforce(office: Office, ship: Entity) -> None:
    """A governor of defence musters ships in its own way."""
    world = office.world
    if not office.notes.reinforcing or world.resource(Governors)[office.faction][Duty.DEFENCE]:
        return
    fleets = [
        each
        for each in owned(world, office.faction, Squadron)
        if len(each[1].ships) < LARGEST_FLEET
    ]
    if fleets and office.view.is_ours(ship) and world.get(ship, Job).role == "station defence":
        office.give(FormFleet((ship,), max(fleets, key=lambda each: len(each[1].ships))[0]))
