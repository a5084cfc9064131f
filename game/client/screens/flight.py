"""A match in play: at a helm, commanding the fleet, or at one of the empire's desks."""

from collections.abc import Sequence
from functools import partial

from game.client.arcade.boarding import offer_boarding
from game.client.audio.cues import Cues
from game.client.cockpit import Cockpit
from game.client.desks.government import Government
from game.client.desks.office import Office
from game.client.director import Director, zoom_wanted
from game.client.guide.guide import Guide
from game.client.guide.lessons import LESSONS
from game.client.handover import Handover
from game.client.hud.hud import Hud
from game.client.input import Action
from game.client.render.scene import Scene
from game.client.render.ships import throttle_of
from game.client.screens.base import Screen
from game.client.screens.game_over import GameOver
from game.client.screens.pause import Pause
from game.client.screens.reckoning import Reckoning
from game.client.stage import Stage
from game.client.ui.retained import CALM, SMOOTH, Retained
from game.client.ui.theme import WARNING
from game.ecs import Entity
from game.match.journal import coarse
from game.match.match import Match
from game.match.options import GUIDED, Options
from game.match.stepper import LONGEST_FRAME
from game.sim.diplomacy.orders import Surrender
from game.sim.factions import Relations
from game.sim.galaxy.rules import centre_of, system_at
from game.sim.motion.components import Engine, Velocity
from game.sim.orders import Order
from game.sim.pilots.components import Seat
from game.sim.pilots.events import HelmTaken
from game.sim.pilots.orders import FleetOrder, Steer, TakeHelm
from game.sim.pilots.rules import helm_of

SPARE_TURNS = 3
HUM_PERIOD = 3  # ticks
LAST_LOOK = 2.0  # seconds between the deciding blow and the verdict


class Flight:
    def __init__(self, stage: Stage, options: Options, match: Match | None = None) -> None:
        self._stage, self._options = stage, options
        if match is None:
            match = Match.from_options(options)
            match.notes.lessons = list(LESSONS) if options.scenario == GUIDED else []
        stage.archive.keeper.take_on(match)
        self.scene = Scene(match, stage.textures, zoom=0.7)
        view = self.scene.view
        self._cockpit, self._director = Cockpit(view, stage.keys), Director(view, stage.keys)
        has_empires = bool(view.world.resource(Relations).empires)
        self._government = (
            Government(Office(stage, view, self, match.notes)) if has_empires else None
        )
        self._hud = Hud(stage, view, self._cockpit, self._government)
        government = self._government
        self._guide = Guide(government, self.scene, stage.mixer) if government else None
        self._hud.commander.groups = match.notes.groups
        if view.commanding:
            self._director.look_at(centre_of(system_at(match.world.resource(Seat).last_at)))
        Cues(view, stage.mixer)
        view.world.events.subscribe(HelmTaken, lambda event: self._cockpit.board())
        self._handover = Handover(self.scene.match, view, self._cockpit.autopilot)
        self._was_flying = self._cruising = False
        self._since_over, self._hum_at = 0.0, 0
        self._bar = Retained[tuple[int, bool, bool]](stage.widgets, CALM)
        self._open_desk = Retained[None](stage.widgets, whole=True)
        self._map = Retained[None](stage.widgets, SMOOTH, whole=True)

    @property
    def name(self) -> str:
        return self._desk or ("command" if self.scene.view.commanding else "flight")

    def guidance(self) -> dict[str, object] | None:
        return self._guide.describe() if self._guide else None

    def frame(self, dt: float) -> Screen | None:
        keys, match, dt = self._stage.keys, self.scene.match, min(dt, LONGEST_FRAME)
        fresh = max(dt - self._stage.coasted, 0.0)
        match.finish_step()
        if ship := helm_of(match.world):
            self._cockpit.read_frame(ship, self._hud.pointer_is_on_a_panel)
        ticked = self._advance(fresh)
        has_time = not ticked or (self._stage.coasted > 0 and not self.scene.ticks_are_long)
        self._stage.widgets.spare_turns = SPARE_TURNS * has_time
        if not ticked:
            self._stage.afterwards = partial(self.scene.work_ahead, fresh, self._steer)
        was_flying, pause = self.name == "flight", self._draw(dt, fresh)
        if self.name == "flight" and (expedition := offer_boarding(self._stage, match, self)):
            return expedition
        if self.scene.view.commanding or not self.scene.speed:
            keys.spend_taps()  # no tick will while the game is halted
        self._go_back_or_forth()
        if self._director.finale is not None or match.outcome.over:
            self.scene.speed = 1
        self._since_over += dt * match.outcome.over
        if self._since_over > LAST_LOOK:
            self._stage.archive.keeper.save_now()
            verdict = Reckoning if self._government else GameOver
            return verdict(self._stage, self.scene, self._options)
        if pause or keys.pressed(Action.PAUSE) or keys.lost_focus:
            return Pause(self._stage, self, self.scene, self._options)
        if was_flying and self.name == "flight" and not self._hud.hints.quiet:
            self._stage.coast = self._coast  # a commander's and the guide's marks cannot follow
        return None

    def _coast(self, dt: float) -> bool:
        """Moves the world under the last frame's interface, or declines to.

        The interface is worked out once a tick: with it, or if ticks are long, in another frame.
        """
        scene = self.scene
        if scene.would_tick(dt) != scene.ticks_are_long:
            return False
        self._stage.display.clear()
        self._advance(dt)
        self._director.frame(helm_of(scene.world), dt)
        scene.draw()
        self._hud.follow_the_world()
        return True

    def _advance(self, dt: float) -> bool:
        ticked = self.scene.advance(dt, before_tick=self._steer)
        if ticked or not self.scene.speed:
            self._feel_the_engine(helm_of(self.scene.world))
        return ticked

    def give(self, order: Order) -> bool:
        if refusal := self.scene.match.give(order):
            if self._government and self._desk:
                self._government.alerts.post(str(refusal), WARNING, keep=False)
            else:
                self._hud.notices.post(str(refusal), WARNING)
        elif isinstance(order, FleetOrder):
            self._stage.mixer.play("click")
        elif isinstance(order, TakeHelm):
            self.scene.speed = 1
            self._close_desk()
            self._handover.board(order.ship)
        elif isinstance(order, Surrender):
            self.scene.speed = 1
        return not refusal

    def leave_helm(self) -> None:
        if not self._desk:
            self._was_flying = not self.scene.view.commanding
        if not self.scene.view.commanding:
            self._handover.leave()

    def look_at(self, at: complex, ships: Sequence[Entity] = ()) -> None:
        self.leave_helm()
        self._close_desk()
        self._director.look_at(at)
        if ships:
            self._hud.commander.select(*ships)

    def fly_to(self, at: complex) -> None:
        self._return_to_a_helm()
        self._cockpit.autopilot.goal, self.scene.speed = at, 1

    def sound_the_alarm(self) -> None:
        self.scene.speed = min(self.scene.speed, 1)
        self._stage.mixer.play("alarm")

    @property
    def _desk(self) -> str:
        return self._government.office.desk if self._government else ""

    def _draw(self, dt: float, fresh: float) -> bool:
        """Returns whether the player asked to pause."""
        government, scene, pause = self._government, self.scene, False
        self._hud.notices.age(dt)
        if government:
            government.begin_frame()
        self._hud.hints.quiet = bool(self._guide and self._guide.begin_frame())
        if government and self._desk:
            scene.draw_sky()
            office, part = (
                government.office,
                self._map if self._desk == "galaxy" else self._open_desk,
            )
            part.draw(
                (office.desk, office.page, office.subject, office.headroom), government.draw_desk
            )
            if self._stage.keys.pressed(Action.FIRE):
                scene.speed = int(not scene.speed)
        else:
            self._director.frame(helm_of(scene.world), fresh, zoom_wanted(self._stage.keys, dt))
            scene.draw()
            wishes = self._hud.draw(dt, scene.speed)
            scene.speed, pause = wishes.speed, wishes.pause
            for order in (wishes.order, TakeHelm(wishes.helm) if wishes.helm else None):
                if order is not None:
                    self.give(order)
        if government:
            scene.speed, pause, leave = self._bar.draw(
                (scene.speed, self.name), lambda _: government.draw_bar(scene.speed)
            )
            if leave and self._desk:
                self._leave_desk()
        if self._guide and self._hud.hints.quiet:
            self._guide.draw(dt)
        return pause

    def _go_back_or_forth(self) -> None:
        keys, commanding = self._stage.keys, self.scene.view.commanding
        if self._desk and keys.pressed(Action.PAUSE):
            self._leave_desk()
        elif self._desk and keys.pressed(Action.COMMAND_VIEW):
            self._close_desk()
        elif commanding and (keys.pressed(Action.COMMAND_VIEW) or keys.pressed(Action.PAUSE)):
            self._return_to_a_helm()
        elif keys.pressed(Action.COMMAND_VIEW):
            self.leave_helm()
        else:
            return
        keys.swallow(Action.PAUSE)

    def _leave_desk(self) -> None:
        """For wherever the player was before."""
        self._close_desk()
        if self._was_flying:
            self._return_to_a_helm()

    def _close_desk(self) -> None:
        if self._government:
            self._government.office.desk = self._stage.widgets.editing = ""

    def _return_to_a_helm(self) -> None:
        if not helm_of(self.scene.match.world):
            halted = self._government and not self.scene.speed  # a fight has no Halt at the helm
            self.give(TakeHelm(self._handover.ship_to_return_to()))
            self.scene.speed = int(not halted)

    def _steer(self) -> None:
        if ship := helm_of(self.scene.match.world):
            self.scene.match.give(Steer(coarse(self._cockpit.controls(ship))))
        self._stage.keys.spend_taps()

    def _feel_the_engine(self, ship: Entity) -> None:
        world, mixer = self.scene.match.world, self._stage.mixer
        spool = world.get(ship, Engine.spool) if ship else 0.0
        self.scene.rush = world.get(ship, Velocity.xy) * spool if ship else 0j
        if self.scene.match.tick >= self._hum_at or not self.scene.speed:
            self._hum_at = self.scene.match.tick + HUM_PERIOD
            mixer.hum("engine", throttle_of(world.rows([ship])).item() * 0.7 if ship else 0)
        if spool > 0.5 and not self._cruising:
            mixer.play("cruise")
        self._cruising = spool > 0.5
