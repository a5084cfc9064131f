"""A gamepad alone plays everything."""

import pytest

from game.client.display import WIDE_LAYOUT
from game.client.input.gamepad import WAYS, next_control
from game.client.input.pad_layout import Button, PadState
from game.sim.motion.components import FIRE_NOW, Helm
from game.sim.pilots.components import Job
from tests.client.tour import SIDE_TOURS, TOURS


class Hands:
    def __init__(self, player):
        self.player, self.pad = player, PadState()
        player.stage.host.read_pad = lambda: self.pad

    def hold(self, *buttons, seconds=0.1, left=0j, right=0j):
        self.pad = PadState(frozenset(buttons), left, right)
        self.player.wait(seconds)

    def press(self, *buttons):
        for button in buttons:
            self.hold(button)
            self.hold()


@pytest.mark.parametrize("tour", TOURS + SIDE_TOURS)
def test_the_d_pad_reaches_every_control_of_every_screen(start, tour):
    players = []

    def begin(**options):
        players.append(start(**{"size": WIDE_LAYOUT, **options}))
        return players[-1]

    for stop in tour(begin):
        controls = players[-1].stage.widgets.controls
        boxes = [box for _, box in controls]
        reached = boxes[:1]
        for box in reached:
            steps = (next_control(boxes, complex(*box.center), way) for way in WAYS.values())
            reached += [step for step in steps if step and step not in reached]
        assert [label for label, box in controls if box not in reached] == [], stop


def test_one_stick_flies_while_the_other_aims_and_unplugging_pauses(player):
    hands = Hands(player)
    hands.hold(Button.RT, left=1j, right=-1 + 0j, seconds=2)
    helm = player.state()["helm"]
    assert helm["vy"] > 50 and helm["facing"][0] < -0.95
    assert player.world.get(player.ship, Helm.trigger) == FIRE_NOW
    hands.pad = None
    player.wait(0.1)
    assert player.state()["screen"] == "pause"
    player.click("Resume")
    assert player.world.get(player.ship, Helm.trigger) != FIRE_NOW
    assert not player.world.get(player.ship, Helm.drive)


def test_prompts_name_the_pads_controls(player):
    Hands(player).hold(Button.RB)
    assert player.reads("Stick to")


def test_the_fleet_is_commanded_with_a_cursor(player):
    hands, ship = Hands(player), player.ship
    hands.press(Button.B)
    player.wait(1)
    assert player.state()["screen"] == "command"
    player.hover("All warships")
    hands.press(Button.A)
    hands.hold(left=1 - 1j, seconds=0.3)
    hands.press(Button.X)
    assert player.world.get(ship, Job).errands
    hands.press(Button.B)
    assert player.state()["screen"] == "flight"


def test_on_foot_the_stick_runs_and_a_jumps(start):
    player = start(scenario="expedition")
    hands = Hands(player)
    hands.hold(seconds=0.5)
    before = player.state()["helm"]
    hands.hold(Button.A, left=1 + 0j, seconds=0.25)
    after = player.state()["helm"]
    assert after["x"] > before["x"] and after["y"] < before["y"]
