"""Gives each minister of each empire its turn. At most one thinks in any tick."""

from collections.abc import Callable, Iterator

from game.ecs import World
from game.empires.mind import Mind
from game.empires.ministers import (
    construction,
    diplomacy,
    expansion,
    logistics,
    navy,
    research,
    strategy,
)
from game.empires.outlook import Outlook
from game.sim.clock import now
from game.sim.factions import Relations
from game.sim.governors import Duty, Governors
from game.sim.orders import Order, carry_out

Minister = Callable[[Outlook], Iterator[Order]]

AGENDA: tuple[tuple[Duty, Minister], ...] = (
    (Duty.RESEARCH, research.choose),
    (Duty.MINING, logistics.keep_miners),
    (Duty.EXPANSION, expansion.expand),
    (Duty.DEFENCE, strategy.deploy),
    (Duty.HAULAGE, logistics.keep_traders),
    (Duty.CONSTRUCTION, construction.develop),
    (Duty.DEFENCE, navy.build_warships),
    (Duty.DEFENCE, navy.muster),
    (Duty.DIPLOMACY, diplomacy.negotiate),
)
TICKS_A_TURN, SEATS = 4, 4


def govern(world: World) -> None:
    turn, between_turns = divmod(now(world), TICKS_A_TURN)
    if between_turns or turn % SEATS >= len(minds := world.each(Mind)):
        return
    mind = minds[turn % SEATS][1]
    lap, item = divmod(turn // SEATS, len(AGENDA))
    duty, minister = AGENDA[item]
    in_office = mind.faction in world.resource(Relations).empires
    awake = lap % mind.skill.pace == 0 or duty == Duty.DIPLOMACY  # an offer gets a prompt answer
    if in_office and awake and world.resource(Governors)[mind.faction][duty]:
        for order in list(minister(Outlook(world, mind))):
            carry_out(world, order, mind.faction)
