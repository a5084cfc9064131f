"""How a match stands, as plain data."""

from typing import Any

from game.match.match import Match
from game.sim.clock import TICKS_A_SECOND
from game.sim.digest import state_hash
from game.sim.factions import Faction, Relations
from game.sim.motion.components import Engine
from game.sim.tally import Tally


def summarise(match: Match) -> dict[str, Any]:
    world, outcome = match.world, match.outcome
    hulls, banners = world.select(Faction, Engine), world.resource(Relations).banners
    owners, mobile = hulls[Faction.number], hulls[Engine.thrust] > 0
    victory = "capital" if outcome.by_capitals else "annihilation"
    return {
        "seed": match.seed,
        "tick": match.tick,
        "minutes": round(match.tick / TICKS_A_SECOND / 60, 3),
        "hash": state_hash(world),
        "entities": len(world),
        "ships": int(mobile.sum()),
        "kills": world.resource(Tally).kills,
        "deliveries": world.resource(Tally).deliveries,
        "winner": banners[outcome.winner].id if outcome.winner else None,
        "victory": victory if outcome.winner else None,
        "empires": [
            {
                "id": banner.id,
                "ships": int((mobile & (owners == number)).sum()),
                "stations": int((~mobile & (owners == number)).sum()),
            }
            for number, banner in banners.items()
        ],
    }
