from game.client.hud.signs import Signs
from game.client.ui.theme import INK
from game.sim.clock import now
from game.sim.combat.components import Health


def test_a_label_fades_only_while_a_fight_is_under_it(player, monkeypatch):
    view, canvas, drawn = player.app.screen.scene.view, player.stage.canvas, []
    monkeypatch.setattr(canvas, "label", lambda text, at, colour, opacity: drawn.append(opacity))
    over_the_ship = view.on_canvas(view.place(player.ship))
    Signs(canvas, view).write("Yard", over_the_ship, INK)
    player.world.set(player.ship, Health.struck_at, now(player.world))
    view.look_again()
    for at in (over_the_ship, over_the_ship + 300j):
        Signs(canvas, view).write("Yard", at, INK)
    at_peace, covering, clear = drawn
    assert at_peace == clear == 1 and covering < 0.3
