"""A realm in which a test asks one minister at a time."""

from game.empires.council import govern
from game.empires.mind import SKILLS, Mind
from game.empires.outlook import Outlook
from game.sim.clock import Clock, ticks
from game.sim.construction.prefabs import COLONY
from game.sim.fleets.orders import FormFleet
from game.sim.fleets.rules import squadron_of
from game.sim.galaxy.rules import centre_of
from game.sim.galaxy.survey import update_chart
from game.sim.points import sunflower
from tests.sim.realm import THEM, US, Realm


class Cabinet(Realm):
    """Our capital is in system 0."""

    def __init__(self, systems=4, skill="normal"):
        super().__init__(systems)
        self.mind = Mind(US, SKILLS[skill])
        self.world.spawn(self.mind)
        self.capital = self.station(0, design=COLONY, modules=("shipyard",), alloy=100)

    def ask(self, minister):
        return list(minister(Outlook(self.world, self.mind)))

    def heed(self, minister):
        """Every order must be one that the rules allow."""
        orders = self.ask(minister)
        for order in orders:
            self.order(order)
        return orders

    def govern(self, seconds):
        for _ in range(ticks(seconds)):
            govern(self.world)
            self.run(1 / 30)

    def skip(self, minutes):
        self.world.resource(Clock).tick += ticks(60 * minutes)

    def ships(self, count, system=0, faction=US, design="gunship", at=-1500j):
        places = [centre_of(system) + at + place for place in sunflower(count, 300)]
        role = "station defence" if faction == US else "dummy"
        return [self.ship(design, place, role, faction) for place in places]

    def fleet(self, count, system=0):
        ships = self.ships(count, system)
        self.order(FormFleet(tuple(ships)))
        return squadron_of(self.world, ships[0]), ships

    def neighbour(self, treaty, guards=0):
        """They hold system 1, which a scout has seen and left."""
        seat = self.station(1, THEM, modules=("battery",))
        self.ships(guards, 1, THEM)
        self.meet(treaty=treaty)
        scout = self.ship("scout", centre_of(1) - 900j)
        self.run(0.6)
        update_chart(self.world, US)
        self.wreck(scout)
        self.run(0.6)
        return seat
