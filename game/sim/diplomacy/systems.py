from game.ecs import World
from game.sim.clock import now, ticks
from game.sim.diplomacy.components import Memory, Standings
from game.sim.diplomacy.events import OfferDeclined
from game.sim.diplomacy.rules import introduce, remember
from game.sim.economy.events import CargoDelivered
from game.sim.factions import Relations, owner_of
from game.sim.galaxy.events import Sighted
from game.sim.sieges.events import SystemCaptured

FORGETTING_PERIOD, KEPT = ticks(5), 0.988  # half is forgotten in five minutes
OFFER_LIFE = ticks(60)
TRADE_A_POINT = 600  # credits


def meet(world: World, event: Sighted) -> None:
    empires = world.resource(Relations).empires
    for other in event.others if event.faction in empires else ():
        if other in empires and other != event.faction:
            introduce(world, event.faction, other)


def forget(world: World, dt: float) -> None:
    if now(world) % FORGETTING_PERIOD != 3:
        return
    for (holder, about), standing in world.resource(Standings).items():
        memories = standing.memories.items()
        standing.memories = {what: weight * KEPT for what, weight in memories if abs(weight) > 0.2}
        if standing.offer and now(world) > standing.offer.made_at + OFFER_LIFE:
            standing.offer = None
            world.events.publish(OfferDeclined(about, holder))


def note_trade(world: World, event: CargoDelivered) -> None:
    guest, host = owner_of(world, event.ship), owner_of(world, event.port)
    remember(world, host, guest, Memory.TRADE, event.value / TRADE_A_POINT)


def note_conquest(world: World, event: SystemCaptured) -> None:
    remember(world, event.loser, event.victor, Memory.TOOK_SYSTEMS, -12)
