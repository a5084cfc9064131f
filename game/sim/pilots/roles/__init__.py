"""The stock roles. Each is a pure function: a `Context` in, a `Decision` out."""

from game.sim.pilots.context import Roles
from game.sim.pilots.roles import (
    ambush,
    assault,
    builder,
    defend,
    miner,
    move,
    patrol,
    protect,
    raid,
    scout,
    trader,
)


def stock_roles() -> Roles:
    return Roles(
        {
            "combat patrol": patrol.decide,
            "protect": protect.decide,
            "trader": trader.decide,
            "miner": miner.decide,
            "station defence": defend.decide,
            "pirate ambush": ambush.decide,
            "raid": raid.decide,
            "move": move.decide,
            "assault": assault.decide,
            "scout": scout.decide,
            "builder": builder.decide,
        }
    )
