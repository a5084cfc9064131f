NOTE_KEYS = "window.pressed = []; addEventListener('keydown', key => pressed.push(key), true)"


def labels(state):
    return [widget["label"] for widget in state["widgets"]]


def test_the_overlay_opens_steps_and_inspects_by_real_keys(open_game):
    game = open_game("scenario=skirmish&seed=1", size=(1000, 550), scale=0.5)
    keyboard = game.page.keyboard
    game.page.evaluate(NOTE_KEYS)
    keyboard.press("F3")
    for label in ("Colliders", "Sensors", "Entities", "Events", "Pause"):
        game.click(f"Debug: {label}")
    paused = game.state()
    keyboard.press(".")
    game.wait_frames(5)
    assert game.state()["tick"] == paused["tick"] + 1

    game.click("Debug: Entity id")
    keyboard.type(str(paused["helm"]["entity"]))
    keyboard.press("Enter")
    game.wait_until(lambda state: "Debug: Collider" in labels(state))

    keyboard.press("Backquote")
    state = game.wait_until(f"state.tick > {paused['tick'] + 1}")
    assert "Debug: Pause" not in labels(state)
    assert game.page.evaluate("pressed.find(key => key.code === 'F3').defaultPrevented")
    assert not game.errors
