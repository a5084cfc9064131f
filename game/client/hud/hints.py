"""One short prompt at a time, each gone as soon as the player has done it."""

from typing import NamedTuple

from game.client.hud.signs import IN_A_FIGHT
from game.client.input import Action, Input
from game.client.render.view import View
from game.content.definitions import Content
from game.ecs import NOBODY, Entity
from game.sim.clock import now
from game.sim.combat.components import Health
from game.sim.economy.components import Cargo, Port
from game.sim.economy.rules import room_for
from game.sim.factions import Relations
from game.sim.galaxy.components import Nebula
from game.sim.motion.components import Engine, Position
from game.sim.pilots.components import Job
from game.sim.sensors.components import Cover
from game.sim.words import Words, say


class Lesson(NamedTuple):
    words: Words  # a word in square brackets is a key
    learned_by: tuple[Action, ...]
    patience: float  # seconds on screen
    needs_target: bool = False
    needs_galaxy: bool = False


class Hint(NamedTuple):
    words: Words | str = ""
    goal: Entity = NOBODY  # where it tells the player to go


LESSONS = (
    Lesson(say("[W] to thrust. [A] [D] or the mouse to turn"), (Action.THRUST,), 30),
    Lesson(
        say("[Space] or click to fire. Aim at the gold ring"), (Action.FIRE, Action.POINT), 15, True
    ),
    Lesson(say("[Shift] to boost. Hold it to cruise"), (Action.BOOST,), 9),
    Lesson(
        say("[M] opens the galaxy. Your ship flies itself meanwhile"),
        (Action.GALAXY,),
        14,
        needs_galaxy=True,
    ),
    Lesson(
        say("[J] flies you to the gate, port or wreck ahead"),
        (Action.AUTOPILOT,),
        9,
        needs_galaxy=True,
    ),
    Lesson(say("[Tab] or click below to fly any ship in your fleet"), (Action.NEXT_SHIP,), 14),
    Lesson(say("[G] jumps to the warship nearest a fight"), (Action.TO_THE_FIGHT,), 9),
    Lesson(say("[C] to command the fleet. [Esc] lists every control"), (Action.COMMAND_VIEW,), 12),
)
BY_ROLE = {
    "miner": say("Fire at asteroids to fill the hold"),
    "trader": say("Stop beside a station to load what it makes"),
    "builder": say("Buy a site's goods at a port, and stay beside the site"),
}
NONE_SELECTED = Hint(say("Drag a box to select ships. [C] to fly again"))
SOME_SELECTED = Hint(say("Right-click to move, attack or escort. [Shift] queues"))
AT_A_STATION = Hint(say("Point and click to work the guns. [Tab] for a ship"))
IN_A_NEBULA = Hint(say("In a nebula, ships are seen only from close by"))
BREATHER = 2.0  # seconds between lessons


class Hints:
    def __init__(self, view: View, keys: Input, learned: set[str]) -> None:
        self._view, self._keys, self._learned = view, keys, learned
        self._shown_for: dict[str, float] = {}
        self._rest = 0.0
        self.quiet = False  # while the guide has the floor
        self.has_ordered = False  # after which the map needs the room more than the hint

    def current(
        self, ship: Entity, target: Entity, selected: tuple[Entity, ...], dt: float
    ) -> Hint:
        for lesson in LESSONS:
            by_stick = self._keys.stick and Action.THRUST in lesson.learned_by
            if by_stick or any(map(self._keys.pressed, lesson.learned_by)):
                self._learn(lesson)
        if self.quiet or (self._view.commanding and self.has_ordered):
            return Hint()
        if self._view.commanding:
            return SOME_SELECTED if selected else NONE_SELECTED
        return (self._advice(ship) or self._lesson(target, dt)) if ship else Hint()

    def _learn(self, lesson: Lesson) -> None:
        if lesson.words.template not in self._learned:
            self._learned.add(lesson.words.template)
            self._rest = BREATHER

    def _lesson(self, target: Entity, dt: float) -> Hint:
        self._rest -= dt
        for lesson in LESSONS:
            if lesson.words.template in self._learned or (lesson.needs_target and not target):
                continue
            if lesson.needs_galaxy and not self._view.world.resource(Relations).empires:
                continue
            if self._rest > 0 and not lesson.needs_target:
                break
            shown_for = self._shown_for.get(lesson.words.template, 0.0) + dt
            self._shown_for[lesson.words.template] = shown_for
            if shown_for > lesson.patience:
                self._learn(lesson)
            return Hint(lesson.words)
        return Hint()

    def _advice(self, ship: Entity) -> Hint | None:
        """What this particular ship is good for, unless it is under fire."""
        view, world = self._view, self._view.world
        if world.get(ship, Health.struck_at) > now(world) - IN_A_FIGHT:
            return None
        if not world.get(ship, Engine.thrust):
            return AT_A_STATION
        role, cargo, here = world.get(ship, Job).role, world.get(ship, Cargo), view.place(ship)
        if role not in BY_ROLE:
            clouds = world.rows([nebula for nebula, _ in view.here(Nebula)])
            hidden = (abs(clouds[Position.xy] - here) < clouds[Cover.radius]).any()
            return IN_A_NEBULA if hidden else None
        for good in (
            cargo.goods if role == "trader" or (role == "miner" and not room_for(cargo)) else ()
        ):
            buyers = [
                entity for entity, port in world.each(Port) if self._wants(entity, port, good)
            ]
            if buyers:
                buyer = min(buyers, key=lambda port: abs(view.place(port) - here))
                name = world.resource(Content).goods[good].name
                return Hint(
                    say("Deliver the {good} to {port}", good=name, port=view.name(buyer)), buyer
                )
        return Hint(BY_ROLE[role])

    def _wants(self, entity: Entity, port: Port, good: str) -> bool:
        store = self._view.world.get(entity, Cargo)
        has_room = store.goods.get(good, 0) < store.capacity * 0.9
        return good in port.buys and has_room and self._view.is_ours(entity)
