"""A restless player, with a seed. It imports only the game, so the browser can run it too."""

from game.match.journal import coarse
from game.sim.dice import Dice
from game.sim.factions import Faction
from game.sim.governors import Delegate, Duty
from game.sim.motion.components import Helm, Position
from game.sim.pilots.components import Seat
from game.sim.pilots.orders import Attack, Controls, LeaveHelm, MoveTo, ResumeDuty, Steer, TakeHelm


def fidget(match):
    """Gives this tick's orders. They depend only on the state, so a loaded match gets the same."""
    tick = match.tick
    if tick % 5:
        return
    hand, ships = Dice(tick), match.world.select(Faction, Helm, Position)
    ours = ships.entities[ships[Faction.number] == match.world.resource(Seat).faction].tolist()
    anyone = int(ships.entities[int(hand.between(0, len(ships)))])
    if tick == 0:
        for duty in Duty:
            match.give(Delegate(duty, True))
    if ours and tick % 200 == 0:
        match.give(TakeHelm(hand.shuffled(ours)[0]))
    if tick % 600 == 150:
        match.give(LeaveHelm())
        match.give(MoveTo(tuple(ours[-2:]), match.world.resource(Seat).last_at + hand.direction()))
        match.give(Attack(tuple(ours[-2:]), anyone, queued=True))
    if tick % 600 == 300:
        match.give(ResumeDuty(tuple(ours)))
    way, roll = hand.direction(), hand.between(0, 1)
    controls = Controls(complex(roll < 0.7, 0), way, fire=roll < 0.6, aim=way, target=anyone)
    match.give(Steer(coarse(controls) if tick % 50 else controls))


def play(match, ticks):
    for _ in range(ticks):
        if match.outcome.over:
            break
        fidget(match)
        match.step()
    return match
