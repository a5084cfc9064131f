"""Pirate ambush: lurks dark beside a lane that carries cargo, strikes the weak, takes loot home."""

from game.sim.pilots.context import Contact, Context, Lane
from game.sim.pilots.decision import Decision
from game.sim.pilots.roles import hauling, tactics
from game.sim.points import distance, toward
from game.sim.words import say

STRIKE, GIVE_UP = 800.0, 1200.0
NERVE = 1.25  # the worst odds that a pirate accepts
SHORTEST_LANE = 1500.0  # any shorter lies under the guns of its ports
LARGEST_SHIP = 70.0  # u in radius; anything larger is a station, whose stores cannot be robbed
ROADSIDE = 330.0
OFF_THE_GATE = 450.0
GO_DARK = 900.0
BOREDOM = 50.0  # seconds at a lane with no prey before trying another


def decide(context: Context) -> Decision:
    return _hunt(context)._replace(skirt=True)


def _hunt(context: Context) -> Decision:
    if repair := tactics.repair_if_crippled(context):
        return repair
    outgunned = context.their_strength > context.our_strength * NERVE
    found_out = context.me.attacker or context.last.state not in ("lurk", "stalk")
    if outgunned and found_out and (flight := tactics.flee_if_threatened(context)):
        return flight
    if not outgunned and (prey := _prey(context)):
        reason = say(
            "Robbing {prey} of {load} cargo" if prey.load else "Fighting off {prey}",
            prey=prey.name,
            load=prey.load,
        )
        return tactics.attack(context, prey, reason)
    if context.me.load < context.capacity and (pod := context.intel.nearest_pod(STRIKE)):
        return Decision("loot", say("Scooping up loot"), follow=pod.entity)
    return hauling.haul(context) or _lie_in_wait(context)


def _prey(context: Context) -> Contact | None:
    me = context.me
    if context.target and distance(me.at, context.target.at) < GIVE_UP:
        return context.target
    nearby = context.intel.enemies_near(me.at, STRIKE) if context.enemy else ()
    worth_it = [enemy for enemy in nearby if _is_a_prize(enemy) or enemy.entity == me.attacker]
    return min(worth_it, key=lambda enemy: enemy.strength, default=None)


def _is_a_prize(enemy: Contact) -> bool:
    return enemy.load > 0 and enemy.radius < LARGEST_SHIP


def _lie_in_wait(context: Context) -> Decision:
    me, last, leader = context.me, context.last, context.anchor
    if leader:
        hidden = distance(me.at, leader.at) < GO_DARK and distance(leader.velocity) < 160
        reason = say("Hunting with {leader}", leader=leader.name)
        return Decision("stalk", reason, context.post, leader.entity, hurry=True, dark=hidden)
    if last.state == "lurk" and last.goal is not None and context.elapsed < BOREDOM:
        return last._replace(dark=distance(me.at, last.goal) < GO_DARK)
    lanes = [
        lane
        for lane in context.intel.lanes()
        if distance(lane.start.at, lane.end.at) > SHORTEST_LANE
    ]
    if last.state == "lurk" or not lanes:
        return Decision(
            "listen", say("Listening for a lane that carries cargo"), dark=True, rest=3.0
        )
    lane = _pick_by_cargo(list(filter(_has_a_gate, lanes)) or lanes, context.luck)
    start, end = lane.start.at, lane.end.at
    ahead, spot = toward(start, end), (start + end) * 0.5
    if _has_a_gate(lane):
        spot = end - ahead * OFF_THE_GATE if lane.start.entity else start + ahead * OFF_THE_GATE
    spot += ahead * 1j * ROADSIDE
    reason = say("Lying in wait on the lane to {port}", port=lane.end.name)
    return Decision("lurk", reason, spot, hurry=True, dark=distance(me.at, spot) < GO_DARK)


def _has_a_gate(lane: Lane) -> bool:
    """That end is far from any guns."""
    return not (lane.start.entity and lane.end.entity)


def _pick_by_cargo(lanes: list[Lane], luck: float) -> Lane:
    ticket = luck * sum(lane.units for lane in lanes)
    for lane in lanes:
        ticket -= lane.units
        if ticket < 0:
            break
    return lane
