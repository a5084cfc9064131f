"""The catalogue reaches the browser, and loads on its trimmed runtime."""


def test_the_page_plays_in_french(open_game):
    game = open_game("scenario=conquest&seed=3&lang=fr", size=(500, 275))
    game.click("Recherche")
    state = game.wait_until("state.screen == 'research'")
    assert "Lueur lointaine" in [widget["label"] for widget in state["widgets"]]
    assert game.errors == []
