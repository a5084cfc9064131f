import pytest

from tests.browser.test_saving import NO_STORAGE, SMALL, fly_then_pause

LOSE = "(window.loss = canvas.getContext('webgl').getExtension('WEBGL_lose_context')).loseContext()"


@pytest.mark.parametrize(
    "restored",
    [pytest.param(True, marks=pytest.mark.long), False],
    ids=["restored", "by the button, no storage"],
)
def test_a_lost_context_leads_back_into_the_same_match(open_game, restored):
    game = open_game(visit=False, **SMALL)
    game.page.add_init_script("" if restored else NO_STORAGE)
    game.visit("scenario=skirmish&seed=3")
    fly_then_pause(game, 10)
    before = game.state()
    game.set_the_clock(0)
    game.page.evaluate(LOSE)
    game.page.wait_for_selector("#failure")
    with game.page.expect_navigation(wait_until="load"):
        if restored:
            game.page.evaluate("loss.restoreContext()")
        else:
            game.page.click("text=Go on with the match")
    game.page.wait_for_function("window.clockRate === 0 && window.farhelm")
    after = game.wait_until("state.screen == 'flight'")
    for state in (before, after):
        del state["helm"]["on_screen"]
    assert all(after[key] == before[key] for key in ("seed", "tick", "entities", "helm"))
    assert game.page.evaluate("history.state") is None  # or each reload would go back in time
    assert game.errors == []
