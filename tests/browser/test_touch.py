"""The built game on a phone, by real touch events."""

import pytest

from tests.browser.fingers import phone_page


@pytest.fixture(scope="module")
def phone(browser, site):
    with phone_page(browser, site, "scenario=conquest&seed=1") as both:
        yield both


def test_the_stick_flies_while_another_finger_holds_a_button(phone):
    game, fingers = phone
    fingers.push_stick(1j)
    fingers.hold("Boost")
    game.wait_until("state.helm.vy > 100 && state.helm.facing[1] > 0.9")
    fingers.lift("Boost")
    fingers.push_stick(-1j)
    game.wait_until("state.helm.vy < -50")
    fingers.lift()
    assert not game.errors
