"""The same seed and orders give the same bits natively and on WebAssembly."""

import pytest

LONG_FIGHT = """
from game.match.match import Match
from game.match.summary import summarise
from game.sim.dice import Dice
from game.sim.factions import Faction
from game.sim.motion.components import Helm
from game.sim.pilots.orders import Attack, Controls, MoveTo, Steer, TakeHelm

def fight(scenario, scale, seconds):
    match, hand, checkpoints = Match(scenario, 2027, scale), Dice(9), []
    for second in range(seconds):
        ships = match.world.select(Faction, Helm)
        anyone = int(ships.entities[int(hand.between(0, len(ships)))])
        if second % 7 == 6:
            match.give(TakeHelm(anyone))
        if second % 20 == 10:
            ours = tuple(ships.entities[ships[Faction.number] == 1][:6].tolist())
            match.give(MoveTo(ours, hand.direction() * 900))
            match.give(Attack(ours, anyone, queued=True))
        way, roll = hand.direction(), hand.between(0, 1)
        match.give(Steer(Controls(
            drive=hand.direction(), heading=way, aim=way, target=anyone,
            fire=roll < 0.6, boost=roll > 0.5, dark=roll > 0.9,
        )))
        for _ in range(30):
            match.step()
        if second % 20 == 19:
            checkpoints.append(summarise(match))
    return checkpoints
"""


@pytest.mark.parametrize(
    "fight",
    [pytest.param(("skirmish", 1.0, 300), marks=pytest.mark.long), ("battle", 0.3, 60)],
    ids=lambda f: f[0],
)
def test_the_state_hash_after_a_long_fight_is_the_same(run_python, fight):
    native = {}
    exec(LONG_FIGHT, native)
    on_desktop = native["fight"](*fight)
    assert on_desktop[-1]["kills"] > 60
    assert run_python("import sys; sys.platform") == "emscripten"
    assert run_python(f"{LONG_FIGHT}\nfight{fight!r}") == on_desktop


LONG_REIGN = """
from game.match.match import Match
from game.match.options import LineUp
from game.match.summary import summarise

def reign(scenario, scale, seconds):
    match = Match(scenario, 2027, scale, played=False, line_up=LineUp(difficulty=("hard",)))
    checkpoints = [summarise(match)]
    for _ in range(4):
        for _ in range(seconds * 30 // 4):
            match.step()
        checkpoints.append(summarise(match))
    return checkpoints
"""


@pytest.mark.parametrize(
    "reign",
    [pytest.param(("conquest", 0.6, 240), marks=pytest.mark.long), ("midgame", 1.0, 30)],
    ids=lambda r: r[0],
)
def test_the_state_hash_of_computer_empires_is_the_same(run_python, reign):
    native = {}
    exec(LONG_REIGN, native)
    on_desktop = native["reign"](*reign)
    assert on_desktop[-1]["deliveries"] > 0
    assert max(empire["systems"] for empire in on_desktop[-1]["empires"]) > 1
    assert run_python(f"{LONG_REIGN}\nreign{reign!r}") == on_desktop
