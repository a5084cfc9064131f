"""How the match is won, and how it is going."""

from typing import NamedTuple

from pygame import FRect

from game.client.arcade.waves import draw_waves
from game.client.render.view import View
from game.client.ui.canvas import RIGHT
from game.client.ui.formats import clock_time
from game.client.ui.theme import CAPTION, MUTED, PAD, SMALL, WARNING
from game.client.ui.widgets import Widgets
from game.content.definitions import Colour
from game.ecs import Entity
from game.sim.clock import now
from game.sim.combat.components import Health
from game.sim.factions import Faction
from game.sim.motion.components import Engine
from game.sim.scenarios.components import Capital, Onslaught, Relay, Warlord
from game.sim.victory.components import Outcome, Victory
from game.sim.words import numeral, tr

ROW, FOOTER = 34, 18


class Goal(NamedTuple):
    words: str
    figure: str
    share: float
    colour: Colour


def draw_objectives(widgets: Widgets, view: View, box: FRect) -> None:
    world, canvas = view.world, widgets.canvas
    for _, onslaught in world.each(Onslaught):
        draw_waves(widgets, view, onslaught, box)
        return
    goals = (
        _capitals(view)
        if world.resource(Outcome).victory != Victory.ANNIHILATION
        else _fleets(view)
    )
    warlords = world.each(Warlord)
    box.height = 2 * PAD + ROW * len(goals) - 6 + FOOTER * len(warlords)
    widgets.panel(box)
    left, right, top = box.left + PAD, box.right - PAD, box.top + PAD
    for goal, figure, share, colour in goals:
        width = canvas.text(figure, complex(right, top + 7), SMALL, MUTED, RIGHT)
        canvas.write(goal, FRect(left, top, right - left - width - 6, 14), SMALL)
        widgets.bar(FRect(left, top + 19, right - left, 4), share, colour)
        top += ROW
    for _, warlord in warlords:
        canvas.text(tr("NEXT RAID"), complex(left, top + 6), CAPTION, MUTED)
        countdown = clock_time(warlord.next_at - now(world))
        canvas.text(countdown, complex(right, top + 6), SMALL, WARNING, RIGHT)


def places_to_go(view: View, helm: Entity) -> list[Entity]:
    """The player's own capital, and whatever must be destroyed next."""
    world, here = view.world, view.place(helm)
    capitals = [capital for capital, _ in world.each(Capital)]
    if relays := [relay for relay, _ in world.each(Relay)]:
        nearest = min(relays, key=lambda relay: abs(view.place(relay) - here))
        return [nearest, *filter(view.is_ours, capitals)]
    return capitals


def _capitals(view: View) -> list[Goal]:
    get, goals = view.world.get, []
    for capital, _ in reversed(view.world.each(Capital)):
        colour, name = view.colour_of(capital), view.name(capital)
        if relays := [at for at, relay in view.world.each(Relay) if relay.ward == capital]:
            weakest = min(get(at, Health.hull) / get(at, Health.max_hull) for at in relays)
            left = tr("{count} left", count=len(relays))
            goals.append(Goal(tr("Destroy the shield relays"), left, weakest, colour))
            continue
        share = max(get(capital, Health.hull), 0) / get(capital, Health.max_hull)
        words = tr(
            "Defend {station}" if view.is_ours(capital) else "Destroy {station}", station=name
        )
        goals.append(Goal(words, numeral(share, ".0%"), share, colour))
    return goals


def _fleets(view: View) -> list[Goal]:
    owners, goals = view.world.select(Faction, Engine)[Faction.number].tolist(), []
    for side in view.world.resource(Outcome).contenders:
        words = tr("Your fleet" if side == view.faction else "Destroy the pirate fleet")
        ships = owners.count(side)
        goals.append(Goal(words, str(ships), ships / (len(owners) or 1), view.colour(side)))
    return goals
