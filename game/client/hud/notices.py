"""News: a line at the top of the screen, or a figure that floats up where it was earned."""

from dataclasses import dataclass

from pygame import FRect

from game.client.render.view import View
from game.client.ui.canvas import CENTRE, Canvas
from game.client.ui.folding import LINE
from game.client.ui.layout import Stack
from game.client.ui.theme import (
    ACCENT,
    BODY,
    DANGER,
    GOOD,
    INK,
    MUTED,
    PANEL,
    SMALL,
    STRONG,
    WARNING,
)
from game.content.definitions import Colour, Content
from game.ecs import Entity
from game.sim.clock import LONG_AGO, now, ticks
from game.sim.combat.components import Armament
from game.sim.combat.events import Destroyed, ShotsLanded
from game.sim.economy.components import Cargo, Port
from game.sim.economy.events import CargoDelivered, CargoLoaded, PodCollected
from game.sim.economy.rules import ALLOY, ORE, room_for
from game.sim.factions import Relations
from game.sim.galaxy.components import Galaxy
from game.sim.galaxy.events import Jumped
from game.sim.motion.components import Position
from game.sim.pilots.events import HelmTaken
from game.sim.pilots.rules import helm_of
from game.sim.scenarios.components import Relay
from game.sim.scenarios.events import RaidArrived
from game.sim.ships.components import Ship
from game.sim.ships.events import Launched
from game.sim.space.events import OreMined
from game.sim.tally import Scored
from game.sim.victory.components import Outcome, Victory
from game.sim.words import Words, say, term

LINE_SECONDS, FLOAT_SECONDS, MOST_LINES, LINE_HEIGHT = 4.5, 1.3, 3, 30
MOST_FOLDED = 2
NAGGING = ticks(20)
USES = {ORE: say("Ore is smelted into alloy"), ALLOY: say("Alloy rebuilds the ships that you lose")}


@dataclass(slots=True)
class Notice:
    words: Words | str
    colour: Colour
    left: float  # seconds
    at: complex = 0j

    @property
    def text(self) -> str:
        return str(self.words)


class Notices:
    def __init__(self, view: View) -> None:
        self._view, self._world = view, view.world
        self._lines: list[Notice] = []
        self._floating: list[Notice] = []
        self._warned_at: dict[Entity, int] = {}
        self._at_the_helm: Words | None = None
        on = view.world.events.subscribe
        on(
            RaidArrived,
            lambda raid: self.post(
                say("Raid {number}: {count} pirates inbound", number=raid.number, count=raid.ships),
                DANGER,
            ),
        )
        on(Destroyed, self._report_loss)
        on(Jumped, self._report_jump)
        if not view.world.resource(Relations).empires:  # an empire has its alerts for these
            on(Scored, lambda event: self._float(f"+{event.points}", GOOD, event.at))
            on(Launched, self._report_launch)
            on(ShotsLanded, self._report_attacks)
        on(HelmTaken, self._report_helm)
        on(CargoLoaded, self._report_trade)
        on(CargoDelivered, self._report_trade)
        on(PodCollected, lambda event: self._report_cargo(event.ship, event.good, event.units))
        on(OreMined, self._report_ore)

    def post(self, words: Words | str, colour: Colour = INK) -> None:
        others = [line for line in self._lines if line.words != words]
        self._lines = [*others, Notice(words, colour, LINE_SECONDS)][-MOST_LINES:]

    def age(self, dt: float) -> None:
        for notices in (self._lines, self._floating):
            for notice in notices:
                notice.left -= dt
            notices[:] = [notice for notice in notices if notice.left > 0]

    def draw(self, canvas: Canvas, top: float) -> list[FRect]:
        """Returns the boxes that the lines fill."""
        boxes = []
        for number, line in enumerate(self._lines):
            box = FRect(0, top + number * LINE_HEIGHT, canvas.width_of(line.text, BODY) + 28, 27)
            box.centerx, opacity = canvas.bounds.centerx, min(line.left * 2, 1)
            canvas.fill(box, PANEL, 0.9 * opacity)
            canvas.text(line.text, complex(*box.center), BODY, line.colour, CENTRE, opacity)
            boxes.append(box)
        return boxes

    def draw_folded(self, canvas: Canvas, room: FRect) -> list[FRect]:
        """The latest, in small letters, down from the top of a narrow room."""
        boxes, stack = [], Stack(room)
        for notice in self._lines[-MOST_FOLDED:] if room.width else ():
            lines, opacity = (
                canvas.wrap(notice.text, SMALL, room.width - 16),
                min(notice.left * 2, 1),
            )
            width = max(canvas.width_of(line, SMALL) for line in lines) + 16
            boxes.append(box := stack.row(LINE * len(lines) + 8, 2).inflate(width - room.width, 0))
            canvas.fill(box, PANEL, 0.9 * opacity)
            for number, line in enumerate(lines):
                at = complex(box.centerx, box.top + 4 + LINE * (number + 0.5))
                canvas.text(line, at, SMALL, notice.colour, CENTRE, opacity)
        return boxes

    def draw_floating(self, canvas: Canvas) -> None:
        for notice in self._floating:
            at = self._view.on_canvas(notice.at) - (70 - notice.left * 36) * 1j
            canvas.text(notice.text, at, STRONG, notice.colour, CENTRE, notice.left * 2)

    def _name(self, ship: Entity) -> str:
        """In English, since a notice is translated as it is drawn."""
        return self._world.get(ship, Ship).name

    def _float(self, words: Words | str, colour: Colour, at: complex) -> None:
        self._floating.append(Notice(words, colour, FLOAT_SECONDS, at))

    def _report_loss(self, event: Destroyed) -> None:
        view, world, lost = self._view, self._world, event.entity
        if lost == helm_of(world):
            self.post(
                say("{ship} is lost. Finding you another ship", ship=self._name(lost)), DANGER
            )
        elif view.is_ours(lost) and world.resource(Outcome).victory == Victory.CAPITAL:
            self.post(say("{ship} is lost", ship=self._name(lost)), WARNING)
        elif world.has(lost, Relay):
            self.post(say("{ship} is destroyed", ship=self._name(lost)), GOOD)
            if len(world.each(Relay)) == 1 and world.alive(ward := world.get(lost, Relay).ward):
                words = say("{ship} is open to attack. Bring heavy guns", ship=self._name(ward))
                self.post(words, GOOD)

    def _report_helm(self, event: HelmTaken) -> None:
        self._lines = [line for line in self._lines if line.words != self._at_the_helm]
        self._at_the_helm = say("You have the helm of {ship}", ship=self._name(event.ship))
        self.post(self._at_the_helm, ACCENT)

    def _report_jump(self, event: Jumped) -> None:
        if event.ship == helm_of(self._world):
            name = self._world.resource(Galaxy).systems[event.system].name
            self.post(say("{system} system", system=name), ACCENT)

    def _report_launch(self, event: Launched) -> None:
        if self._view.is_ours(event.ship):
            design = term(
                self._world.get(event.ship, Ship).design.name.lower()
            )  # a fight has no own designs
            self.post(
                say("New {design}: {ship}", design=design, ship=self._name(event.ship)), ACCENT
            )

    def _report_attacks(self, event: ShotsLanded) -> None:
        """On stations and the unarmed, which cannot be left to look after themselves."""
        world, victims = self._world, event.victim[self._world.has_many(event.victim, Ship)]
        helpless = world.get_many(victims, Armament.firepower) == 0
        for ship in victims[helpless | world.has_many(victims, Port)].tolist():
            quiet = now(world) - self._warned_at.get(ship, LONG_AGO) > NAGGING
            if quiet and self._view.is_ours(ship) and ship != helm_of(world):
                self._warned_at[ship] = now(world)
                self.post(say("{ship} is under attack", ship=self._name(ship)), DANGER)

    def _report_trade(self, event: CargoLoaded | CargoDelivered) -> None:
        if event.ship == helm_of(self._world):
            good = self._world.resource(Content).goods[event.good].name
            words = say(
                "Loaded {units} {good} at {port}"
                if isinstance(event, CargoLoaded)
                else "Delivered {units} {good} at {port}",
                units=event.units,
                good=good,
                port=self._name(event.port),
            )
            self.post(words, GOOD)
            if self._world.resource(Relations).empires:
                credits = -event.cost if isinstance(event, CargoLoaded) else event.value
                gain = say("{credits:+,} cr", credits=credits)
                self._float(gain, WARNING, self._world.get(event.ship, Position.xy))
            elif event.good in USES:
                self.post(USES[event.good], MUTED)

    def _report_cargo(self, ship: Entity, good_id: str, units: int) -> None:
        if ship == helm_of(self._world):
            good = self._world.resource(Content).goods[good_id]
            gain = say("+{units} {good}", units=units, good=good.name)
            self._float(gain, good.colour, self._world.get(ship, Position.xy))

    def _report_ore(self, event: OreMined) -> None:
        if event.ship == helm_of(self._world):
            self._report_cargo(event.ship, event.good, 1)
            if not room_for(self._world.get(event.ship, Cargo)):
                self.post(say("The hold is full"), WARNING)
