from game.empires import council
from game.match.match import Match
from game.match.options import LineUp
from game.match.origin import SCALES
from game.match.summary import summarise
from game.sim.clock import ticks
from game.sim.construction.events import ModuleBuilt
from game.sim.orders import carry_out
from game.sim.ships.events import Launched
from game.sim.tally import Tally


def test_empires_expand_research_build_and_take_a_system_with_no_refused_order(monkeypatch):
    line_up = LineUp("dominion", rivals=1, difficulty=("hard", "easy"))
    match = Match("conquest", 2, SCALES["small"], played=False, line_up=line_up)
    modules, launches, refusals = [], [], []
    match.world.events.subscribe(ModuleBuilt, modules.append)
    match.world.events.subscribe(Launched, launches.append)
    monkeypatch.setattr(council, "carry_out", lambda *order: refusals.append(carry_out(*order)))
    while match.tick < ticks(25 * 60) and not match.world.resource(Tally).captures:
        match.step()

    summary = summarise(match)
    empires = [side for side in summary["empires"] if side["techs"]]
    assert len(empires) == 2
    for empire in empires:
        assert empire["systems"] > 1 and empire["colonies"] > 1 and empire["techs"] > 3
    assert len(modules) > 8 and len(launches) > 20 and summary["captures"]
    assert [str(reason) for reason in refusals if reason] == []
