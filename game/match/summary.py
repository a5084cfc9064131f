"""How a match stands, as plain data."""

from typing import Any

from game.match.match import Match
from game.sim.clock import TICKS_A_SECOND
from game.sim.colonies.components import Colony
from game.sim.digest import state_hash
from game.sim.factions import Faction, Relations, owner_of
from game.sim.galaxy.rules import territory
from game.sim.motion.components import Engine
from game.sim.research.components import Sciences
from game.sim.tally import Tally


def summarise(match: Match) -> dict[str, Any]:
    world, outcome, tally = match.world, match.outcome, match.world.resource(Tally)
    hulls, banners = world.select(Faction, Engine), world.resource(Relations).banners
    owners, mobile = hulls[Faction.number], hulls[Engine.thrust] > 0
    colonies = [owner_of(world, station) for station, _ in world.each(Colony)]
    return {
        "seed": match.seed,
        "tick": match.tick,
        "minutes": round(match.tick / TICKS_A_SECOND / 60, 3),
        "hash": state_hash(world),
        "entities": len(world),
        "ships": int(mobile.sum()),
        "kills": tally.kills,
        "deliveries": tally.deliveries,
        "captures": tally.captures,
        "winner": banners[outcome.winner].id if outcome.winner else None,
        "victory": outcome.victory.value if outcome.winner else None,
        "empires": [
            {
                "id": banner.id,
                "systems": len(territory(world, number)),
                "colonies": colonies.count(number),
                "ships": int((mobile & (owners == number)).sum()),
                "stations": int((~mobile & (owners == number)).sum()),
                "techs": len(world.resource(Sciences)[number].known),
            }
            for number, banner in banners.items()
            if number in outcome.contenders or not banner.temperament
        ],
    }
