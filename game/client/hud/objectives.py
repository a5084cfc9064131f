"""How the match is won, and how it is going."""

from pygame import FRect

from game.client.render.view import View
from game.client.ui.canvas import RIGHT
from game.client.ui.formats import clock_time
from game.client.ui.theme import CAPTION, MUTED, PAD, SMALL, WARNING
from game.client.ui.widgets import Widgets
from game.content.definitions import Colour
from game.sim.clock import now
from game.sim.combat.components import Health
from game.sim.factions import Faction, Relations
from game.sim.motion.components import Engine
from game.sim.scenarios.components import Capital, Outcome, Warlord
from game.sim.ships.components import Ship

ROW, FOOTER = 34, 18


def draw_objectives(widgets: Widgets, view: View, box: FRect) -> None:
    world, canvas = view.world, widgets.canvas
    goals = _capitals(view) if world.resource(Outcome).by_capitals else _fleets(view)
    warlords = world.each(Warlord)
    box.height = 2 * PAD + ROW * len(goals) - 6 + FOOTER * len(warlords)
    widgets.panel(box)
    left, right, top = box.left + PAD, box.right - PAD, box.top + PAD
    for goal, figure, share, colour in goals:
        canvas.text(goal, complex(left, top + 7), SMALL)
        canvas.text(figure, complex(right, top + 7), SMALL, MUTED, RIGHT)
        widgets.bar(FRect(left, top + 19, right - left, 4), share, colour)
        top += ROW
    for _, warlord in warlords:
        canvas.text(f"RAID {warlord.raids + 1} IN", complex(left, top + 6), CAPTION, MUTED)
        countdown = clock_time(warlord.next_at - now(world))
        canvas.text(countdown, complex(right, top + 6), SMALL, WARNING, RIGHT)


def _capitals(view: View) -> list[tuple[str, str, float, Colour]]:
    get, goals = view.world.get, []
    for capital, _ in reversed(view.world.each(Capital)):
        share = max(get(capital, Health.hull), 0) / get(capital, Health.max_hull)
        goal = f"{'Defend' if view.is_ours(capital) else 'Destroy'} {get(capital, Ship).name}"
        goals.append((goal, f"{share:.0%}", share, view.colour_of(capital)))
    return goals


def _fleets(view: View) -> list[tuple[str, str, float, Colour]]:
    owners = view.world.select(Faction, Engine)[Faction.number].tolist()
    banners = view.world.resource(Relations).banners
    return [
        (
            banners[side].name,
            f"{owners.count(side)} ships",
            owners.count(side) / (len(owners) or 1),
            banners[side].colour,
        )
        for side in view.world.resource(Outcome).contenders
    ]
