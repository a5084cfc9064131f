"""One short prompt at a time, each gone as soon as the player has done it."""

from typing import NamedTuple

from pygame import FRect

from game.client.input import Action
from game.client.render.view import View
from game.client.stage import Stage
from game.client.ui.theme import BODY, INK, PANEL
from game.content.definitions import Content
from game.ecs import Entity
from game.sim.economy.components import Cargo, Port
from game.sim.economy.rules import room_for
from game.sim.motion.components import Engine
from game.sim.pilots.components import Job
from game.sim.ships.components import Ship


class Hint(NamedTuple):
    parts: tuple[str, ...]  # one in square brackets is a key
    learned_by: tuple[Action, ...]
    patience: float  # seconds on screen


LESSONS = {
    "fly": Hint(("[W]", "to thrust.", "[A]", "[D]", "or the mouse to turn"), (Action.THRUST,), 60),
    "fire": Hint(
        ("[Space]", "or click to fire. Aim at the gold ring"), (Action.FIRE, Action.POINT), 20
    ),
    "boost": Hint(("[Shift]", "to boost. Hold it to cruise"), (Action.BOOST,), 9),
    "helm": Hint(
        ("[Tab]", "or click below to fly any ship in your fleet"), (Action.NEXT_SHIP,), 16
    ),
    "chart": Hint(("[C]", "for the chart.", "[Esc]", "lists every control"), (Action.CHART,), 9),
}
BY_ROLE = {
    "miner": "Fire at asteroids to fill the hold with ore",
    "trader": "Fly close to a station to load what it makes",
}
BREATHER = 2.5  # seconds between lessons


class Hints:
    def __init__(self, view: View, stage: Stage) -> None:
        self._view, self._widgets, self._learned = view, stage.widgets, stage.learned
        self._shown_for = 0.0

    def draw(self, centre: complex, ship: Entity, dt: float) -> None:
        lesson = self._lesson(dt)
        if parts := (self._advice(ship) if ship else None) or lesson:
            self._draw_parts(parts, centre)

    def _lesson(self, dt: float) -> tuple[str, ...] | None:
        waiting = [name for name in LESSONS if name not in self._learned]
        self._shown_for += dt
        for name in waiting:
            tired = name == waiting[0] and self._shown_for > LESSONS[name].patience
            if tired or any(map(self._widgets.keys.pressed, LESSONS[name].learned_by)):
                self._learned.add(name)
                self._shown_for = (
                    -BREATHER * (name != "fly") if name == waiting[0] else self._shown_for
                )
        return LESSONS[waiting[0]].parts if waiting and self._shown_for >= 0 else None

    def _advice(self, ship: Entity) -> tuple[str, ...] | None:
        """What this particular ship is good for."""
        world = self._view.world
        if not world.get(ship, Engine.thrust):
            return ("Point and click to work the guns.", "[Tab]", "for a ship")
        role, cargo = world.get(ship, Job).role, world.get(ship, Cargo)
        if role not in BY_ROLE:
            return None
        for good in cargo.goods if role == "trader" or not room_for(cargo) else ():
            for entity, port in world.each(Port):
                if good in port.buys and self._view.is_ours(entity):
                    name = world.resource(Content).goods[good].name
                    return (
                        f"Fly to {world.get(entity, Ship).name} to sell the {name}.",
                        "[C]",
                        "chart",
                    )
        return (BY_ROLE[role],)

    def _draw_parts(self, parts: tuple[str, ...], centre: complex) -> None:
        widgets, canvas = self._widgets, self._widgets.canvas
        widths = [
            widgets.key_width(part[1:-1]) if part[0] == "[" else canvas.width_of(part, BODY)
            for part in parts
        ]
        box = FRect(0, 0, sum(widths) + 7 * (len(parts) - 1) + 28, 38)
        box.center = (centre.real, centre.imag)
        canvas.fill(box, PANEL, 0.8)
        at = complex(box.left + 14, box.centery)
        for part, width in zip(parts, widths, strict=True):
            if part[0] == "[":
                widgets.key(part[1:-1], at)
            else:
                canvas.text(part, at, BODY, INK)
            at += width + 7
