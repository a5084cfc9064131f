"""The command view's buttons, in one row for fingers. Some stand for Shift and a right click."""

from pygame import FRect

from game.client.commander import Commander
from game.client.hud.cards import BOARD
from game.client.hud.command import choose_formation, choose_speed_by_touch
from game.client.input import Action
from game.client.input.touch_layout import ON_THE_MAP
from game.client.render.view import View
from game.client.ui.forms import Forms
from game.client.ui.layout import across
from game.sim.factions import Relations
from game.sim.orders import Order
from game.sim.pilots.orders import ResumeDuty
from game.sim.words import tr

WEIGHTS = 0.8, 1.25, 1, 0.95, 0.9, 1, 2.3


def draw_command_bar(
    widgets: Forms, view: View, commander: Commander, row: FRect, speed: int
) -> tuple[Order | None, int]:
    """Returns any order, and the speed."""
    helm, warships, deselect, queue, escort, resume, last = across(row, *WEIGHTS, gap=3)
    ships, order = commander.selected, None
    widgets.panels.append(row)
    widgets.tip(
        queue, [tr("While this is lit, ships join the selection and orders wait their turn")]
    )
    widgets.tip(escort, [tr("Then tap the ship of yours that they are to protect")])
    alone = len(ships) == 1
    if widgets.button(str(BOARD if alone else ON_THE_MAP[Action.COMMAND_VIEW]), helm, small=True):
        widgets.keys.ask_for(Action.TAKE_HELM if alone else Action.COMMAND_VIEW)
    if widgets.button(tr("All warships"), warships, small=True):
        commander.select_warships()
    label = tr("Deselect {count}", count=len(ships)) if ships else tr("Deselect")
    if widgets.button(label, deselect, small=True, dim=not ships, name=tr("Deselect")):
        commander.selected, commander.adding = (), False
    adding, escorting = commander.adding, commander.escorting
    commander.adding ^= widgets.button(str(ON_THE_MAP[Action.BOOST]), queue, lit=adding, small=True)
    commander.escorting ^= widgets.button(
        tr("Escort"), escort, lit=escorting, small=True, dim=not ships
    )
    if widgets.button(tr("Back to work"), resume, small=True, dim=not ships):
        order = ResumeDuty(ships)
    if view.world.resource(Relations).empires:  # the bar above has the speed
        return choose_formation(widgets, view, commander, last) or order, speed
    return order, choose_speed_by_touch(widgets, last, speed)
