"""How near the player, and anyone else, is to winning."""

from game.client.desks.office import Office
from game.client.ui.formats import clock_time, out_of, short_name
from game.client.ui.layout import Stack
from game.client.ui.theme import INK
from game.content.definitions import Colour
from game.ecs import World
from game.sim.clock import now
from game.sim.construction.prefabs import BEACON
from game.sim.construction.works import BEACON_STAGES
from game.sim.factions import Relations, name_of
from game.sim.galaxy.rules import territory
from game.sim.pilots.components import Seat
from game.sim.victory.census import POINTS, census_of
from game.sim.victory.components import Outcome
from game.sim.victory.rules import (
    BEACON_HOLD,
    TIME_LIMIT,
    beacon_stages,
    is_racing_ahead,
    systems_to_win,
)
from game.sim.words import tr


def nearly_winning(world: World, side: int) -> bool:
    return nearly_ruling(world, side) or beacon_stages(world, side) >= BEACON_STAGES - 1


def nearly_ruling(world: World, side: int) -> bool:
    """A smaller enemy's systems count as good as its own, since a surrender hands them all over."""
    relations, held = world.resource(Relations), len(territory(world, side))
    prey = (
        len(territory(world, other))
        for other in relations.empires
        if relations.at_war(side, other) and other != world.resource(Seat).faction
    )
    within_reach = max((systems for systems in prey if systems < held), default=1)
    needed = systems_to_win(world, len(world.resource(Outcome).contenders))
    return held + within_reach >= needed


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
        ours, name = side == us, short_name(name_of(world, side))
        colour, stages = office.view.colour(side), office.fresh(beacon_stages, side)
        if ours or office.fresh(is_racing_ahead, side) or office.fresh(nearly_ruling, side):
            held = len(office.fresh(territory, side))
            rule = tr(
                "Domination: the first empire to hold {count} systems wins. "
                "A surrender hands over all of the loser's.",
                count=needed,
            )
            words = tr(
                "Hold {count} systems to win" if ours else "{faction} systems",
                count=needed,
                faction=name,
            )
            found.append((words, out_of(held, needed), held / needed, colour, rule))
        rule = tr(
            "Wonder: research '{tech}', build the Beacon and its {count} lenses, "
            "and keep it lit for {time}. Disabling puts it out.",
            tech=tech,
            count=BEACON_STAGES,
            time=clock_time(BEACON_HOLD),
        )
        if (lit_at := outcome.lit_at.get(side)) is not None:
            left = lit_at + BEACON_HOLD - now(world)
            words = tr("Your Beacon wins in" if ours else "{faction} Beacon wins in", faction=name)
            found.append((words, clock_time(left), 1 - left / BEACON_HOLD, colour, rule))
        elif stages or (in_full and ours):
            words = tr(
                "Your Beacon's lenses" if ours else "{faction} Beacon's lenses", faction=name
            )
            found.append(
                (words, out_of(stages, BEACON_STAGES), stages / BEACON_STAGES, colour, rule)
            )
    if in_full or now(world) > TIME_LIMIT * 0.8:
        scoring = ", ".join(
            tr("{points} a {thing}", points=points, thing=thing) for thing, points in POINTS.items()
        )
        rule = tr(
            "Score: the highest wins at {time}. You get {scoring}.",
            time=clock_time(TIME_LIMIT),
            scoring=scoring,
        )
        words = tr("Score {score:,}; time left", score=office.fresh(census_of, us).score)
        found.append(
            (words, clock_time(TIME_LIMIT - now(world)), now(world) / TIME_LIMIT, INK, rule)
        )
    return found
