"""The list of controls, for the device in use."""

from pygame import FRect

from game.client.commander import GROUPS
from game.client.hud.command import PANNING
from game.client.input import Action, Device, Mode
from game.client.input.bindings import PURPOSES
from game.client.input.pad_layout import LAYOUTS, pad_name
from game.client.ui.folding import write_folded
from game.client.ui.forms import Forms
from game.client.ui.layout import Stack, split_left
from game.client.ui.theme import INK, PAD
from game.sim.words import tr

CAPS_WIDTH, TOUCH_CAPS_WIDTH, TALLEST_ROW = 150, 100, 30
Row = tuple[list[str], str]


def draw_controls(widgets: Forms, box: FRect, *, commanding: bool = False) -> None:
    widgets.panel(box)
    by_touch = widgets.keys.by_touch
    lists = {Device.KEYBOARD: _keyboard, Device.GAMEPAD: _gamepad, Device.TOUCH: _touch}
    if commanding:  # the list for touch covers both
        lists |= {Device.KEYBOARD: _commanding_by_keyboard, Device.GAMEPAD: _commanding_by_gamepad}
    rows, stack = lists[widgets.keys.device](widgets), Stack(box, PAD + 4)
    height = min(stack.rest.height / len(rows), TALLEST_ROW * (1 + by_touch))
    for names, purpose in rows:
        caps, words = split_left(stack.row(height, 0), TOUCH_CAPS_WIDTH if by_touch else CAPS_WIDTH)
        write_folded(widgets.canvas, purpose, words, INK, most=1 + by_touch)
        at = complex(*caps.midleft)
        for name in names:
            at += widgets.key(name, at) + 4


def _keyboard(widgets: Forms) -> list[Row]:
    name = widgets.keys.bindings.name

    def row(action: Action, *others: str) -> Row:
        return [name(action), *others], str(PURPOSES[action])

    return [
        row(Action.THRUST, tr("Up")),
        row(Action.BRAKE, tr("Down")),
        ([name(Action.LEFT), name(Action.RIGHT), tr("Mouse")], tr("Turn, also with the arrows")),
        ([name(Action.STRAFE_LEFT), name(Action.STRAFE_RIGHT)], tr("Strafe")),
        row(Action.FIRE, tr("Click")),
        *map(row, (Action.BOOST, Action.DARK, Action.AUTOPILOT, Action.NEXT_TARGET)),
        *map(row, (Action.NEXT_SHIP, Action.TO_THE_FIGHT)),
        ([name(Action.TAKE_HELM), tr("Right click")], tr("Take the ship pointed at")),
        *map(row, (Action.COMMAND_VIEW, Action.GALAXY)),
        ([tr("Wheel"), name(Action.ZOOM_IN), name(Action.ZOOM_OUT)], tr("Zoom")),
    ]


def _gamepad(widgets: Forms) -> list[Row]:
    flying = [action for action in PURPOSES if action in LAYOUTS[Mode.HELM].values()]
    return [
        ([tr("Left stick")], tr("Fly, or move the pointer")),
        ([tr("Right stick")], tr("Aim, or pan the map")),
        *(([pad_name(action, Mode.HELM)], str(PURPOSES[action])) for action in flying),
        ([tr("D-pad"), pad_name(Action.POINT, Mode.MENU)], tr("Choose and press any button")),
        ([pad_name(Action.ORDER, Mode.MAP)], tr("Give an order, when commanding")),
    ]


def _commanding_by_keyboard(widgets: Forms) -> list[Row]:
    name = widgets.keys.bindings.name
    groups = [name(GROUPS[0]), name(GROUPS[-1])]
    return [
        ([tr("Click")], tr("Select; drag to select many")),
        ([tr("Right click")], tr("Move, attack or escort")),
        ([name(Action.BOOST)], tr("Hold to add, or to queue orders")),
        ([name(Action.BOOST), "-".join(groups)], tr("Save a group")),
        (["-".join(groups)], tr("Recall a group")),
        ([name(Action.FIRE)], tr("Halt, and still give orders")),
        ([*map(name, PANNING)], tr("Pan")),
        ([tr("Wheel"), name(Action.ZOOM_IN), name(Action.ZOOM_OUT)], tr("Zoom")),
        ([name(Action.TAKE_HELM)], tr("Take the ship pointed at")),
        ([name(Action.COMMAND_VIEW)], tr("Fly again")),
        ([name(Action.GALAXY)], str(PURPOSES[Action.GALAXY])),
    ]


def _commanding_by_gamepad(widgets: Forms) -> list[Row]:
    def buttons(*actions: Action) -> list[str]:
        return [pad_name(action, Mode.MAP) for action in actions]

    return [
        ([tr("Left stick")], tr("Move the pointer")),
        (buttons(Action.POINT), tr("Select; drag to select many")),
        (buttons(Action.ORDER), tr("Move, attack or escort")),
        (buttons(Action.BOOST), tr("Hold to add, or to queue orders")),
        (buttons(Action.FIRE), tr("Halt, and still give orders")),
        ([tr("Right stick")], tr("Pan")),
        (buttons(Action.ZOOM_OUT, Action.ZOOM_IN), tr("Zoom")),
        (buttons(Action.TAKE_HELM), tr("Take the ship pointed at")),
        (buttons(Action.COMMAND_VIEW), tr("Fly again")),
        (buttons(Action.GALAXY), str(PURPOSES[Action.GALAXY])),
    ]


def _touch(widgets: Forms) -> list[Row]:
    return [
        ([tr("Left thumb")], tr("Drag to fly")),
        ([tr("Right thumb")], tr("Fire, boost and change ship")),
        ([tr("Tap")], tr("Choose; when commanding, give an order")),
        ([tr("Long press")], tr("Explain what is under the finger")),
        ([tr("Two fingers")], tr("Pinch to zoom, and drag to pan")),
    ]
