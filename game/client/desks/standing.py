"""How near the player, and anyone else, is to winning."""

from game.client.desks.office import Office
from game.client.ui.formats import clock_time
from game.client.ui.layout import Stack
from game.client.ui.theme import INK
from game.content.definitions import Colour
from game.sim.clock import now
from game.sim.construction.prefabs import BEACON
from game.sim.construction.works import BEACON_STAGES
from game.sim.factions import name_of
from game.sim.galaxy.rules import territory
from game.sim.victory.census import POINTS, census_of
from game.sim.victory.components import Outcome
from game.sim.victory.rules import (
    BEACON_HOLD,
    TIME_LIMIT,
    beacon_stages,
    is_racing_ahead,
    systems_to_win,
)


def draw_victories(office: Office, stack: Stack, *, in_full: bool) -> None:
    """In brief, only the races that someone has entered."""
    for words, figure, share, colour, rule in races(office, in_full):
        if stack.rest.height >= 24:
            office.widgets.tip(office.widgets.fact(stack, words, figure, INK), [rule])
            office.widgets.bar(stack.row(4, 5), share, colour)


def races(office: Office, in_full: bool) -> list[tuple[str, str, float, Colour, str]]:
    world, outcome, us = office.world, office.world.resource(Outcome), office.faction
    needed, found = systems_to_win(world, len(outcome.contenders)), []
    tech = office.content.techs[office.content.hulls[BEACON].tech or ""].name
    for side in sorted(office.relations.empires, key=lambda side: side != us):
        whose = "Your" if side == us else name_of(world, side).split()[-1]
        colour, stages = office.view.colour(side), office.fresh(beacon_stages, side)
        if side == us or office.fresh(is_racing_ahead, side):
            held = len(office.fresh(territory, side))
            rule = f"Domination: the first empire to hold {needed} systems wins."
            words = f"Hold {needed} systems to win" if side == us else f"{whose} systems"
            found.append((words, f"{held} of {needed}", held / needed, colour, rule))
        rule = (
            f"Wonder: research '{tech}', build the Beacon and its {BEACON_STAGES} lenses, "
            f"and keep it lit for {clock_time(BEACON_HOLD)}. Disabling puts it out."
        )
        if (lit_at := outcome.lit_at.get(side)) is not None:
            left = lit_at + BEACON_HOLD - now(world)
            found.append(
                (f"{whose} Beacon wins in", clock_time(left), 1 - left / BEACON_HOLD, colour, rule)
            )
        elif stages or (in_full and side == us):
            figure = f"{stages} of {BEACON_STAGES}"
            found.append((f"{whose} Beacon's lenses", figure, stages / BEACON_STAGES, colour, rule))
    if in_full or now(world) > TIME_LIMIT * 0.8:
        scoring = ", ".join(f"{points} a {what}" for what, points in POINTS.items())
        rule = f"Score: the highest wins at {clock_time(TIME_LIMIT)}. You get {scoring}."
        words = f"Score {office.fresh(census_of, us).score:,}; time left"
        found.append(
            (words, clock_time(TIME_LIMIT - now(world)), now(world) / TIME_LIMIT, INK, rule)
        )
    return found
