"""Every screen outlasts a window shrunk to nothing, and ten minutes with no frame."""

import pytest

from game.match.journal import checkpoint
from game.match.stepper import LONGEST_FRAME
from tests.client.test_desks import DESKS

SIZE = (1000, 550)
NOTHING = ((1, 1), (SIZE[0], 1), (1, SIZE[1]))  # SDL allows no less
JOURNEYS = {  # by scenario, the buttons that lead from screen to screen
    None: ("Settings", "Back", "Help", "Close help", "Saved games", "Back", "New game"),
    "conquest": (*DESKS, "Menu", "Save or load", "Save", "Watch"),
    "expedition": ("Pause", "Give up"),
    "debris": ("Pause",),
}


def shrink(player):
    for size in NOTHING:
        player.display.window.size = size
        player.wait(0.1, rate=10)
    assert player.display.width == 1
    player.display.window.size = SIZE


def stay_as_it_is(player):
    player.wait(0.1 * len(NOTHING), rate=10)


def sleep(player):
    player.wait(600, rate=1 / 600)


def nod(player):
    player.wait(LONGEST_FRAME, rate=1 / LONGEST_FRAME)


def travel(player, labels, interruption):
    for label in (None, *labels):
        if label:
            player.click(label)
        interruption(player)
        player.wait(0)
        state = player.state()
        yield state["screen"], state["tick"], checkpoint(player.world)


@pytest.mark.parametrize("scenario", JOURNEYS)
@pytest.mark.parametrize(("mishap", "instead"), [(shrink, stay_as_it_is), (sleep, nod)])
def test_the_game_goes_on_as_if_nothing_had_happened(start, scenario, mishap, instead):
    troubled, calm = (
        list(travel(start(size=SIZE, scenario=scenario), JOURNEYS[scenario], each))
        for each in (mishap, instead)
    )
    assert troubled == calm
