"""A match in play: at a helm, or commanding the fleet."""

from game.client.audio.cues import Cues
from game.client.cockpit import Cockpit
from game.client.director import Director
from game.client.hud.fleet import nearest_ship
from game.client.hud.hud import Hud
from game.client.input import Action
from game.client.render.scene import Scene
from game.client.render.ships import throttle_of
from game.client.screens.base import Screen
from game.client.screens.game_over import GameOver
from game.client.screens.pause import Pause
from game.client.stage import Stage
from game.client.ui.theme import WARNING
from game.ecs import NOBODY, Entity
from game.match.match import Match
from game.match.options import Options
from game.match.stepper import LONGEST_FRAME
from game.sim.motion.components import Engine, Velocity
from game.sim.orders import Order
from game.sim.pilots.events import HelmTaken
from game.sim.pilots.orders import FleetOrder, LeaveHelm, Steer, TakeHelm
from game.sim.pilots.rules import helm_of

LAST_LOOK = 2.0  # seconds between the deciding blow and the verdict


class Flight:
    def __init__(self, stage: Stage, options: Options) -> None:
        self._stage, self._options = stage, options
        self.scene = Scene(Match.from_options(options), stage.textures, zoom=0.7)
        view = self.scene.view
        self._cockpit = Cockpit(view, stage.keys)
        self._hud = Hud(stage, view, self._cockpit)
        Cues(view, stage.mixer)
        self._director = Director(view, stage.keys)
        view.world.events.subscribe(HelmTaken, lambda event: self._cockpit.board())
        self._left_behind = NOBODY
        self._cruising = False
        self._since_over = 0.0

    @property
    def name(self) -> str:
        return "command" if self.scene.view.commanding else "flight"

    def frame(self, dt: float) -> Screen | None:
        keys, match, dt = self._stage.keys, self.scene.match, min(dt, LONGEST_FRAME)
        commanding = self.scene.view.commanding
        if ship := helm_of(match.world):
            self._cockpit.read_frame(ship, self._hud.pointer_is_on_a_panel)
        self.scene.advance(dt, before_tick=self._steer)
        self._director.frame(helm_of(match.world), dt)
        self._feel_the_engine(helm_of(match.world))
        self.scene.draw()
        wishes = self._hud.draw(dt, self.scene.speed)
        if commanding:
            keys.spend_taps()  # no tick will while the game is halted
        if keys.pressed(Action.COMMAND_VIEW) or (commanding and keys.pressed(Action.PAUSE)):
            keys.swallow(Action.PAUSE)
            self._switch_view()
        for order in (wishes.order, TakeHelm(wishes.helm) if wishes.helm else None):
            if order is not None:
                self._give(order)
        undecided = self._director.finale is None and not match.outcome.over
        self.scene.speed = wishes.speed if self.scene.view.commanding and undecided else 1

        self._since_over += dt * match.outcome.over
        if self._since_over > LAST_LOOK:
            return GameOver(self._stage, self.scene, self._options)
        if wishes.pause or keys.pressed(Action.PAUSE) or keys.lost_focus:
            return Pause(self._stage, self, self._options)
        return None

    def _switch_view(self) -> None:
        view = self.scene.view
        if not view.commanding:
            self._left_behind = helm_of(view.world)
            self._give(LeaveHelm())
        elif view.is_ours(self._left_behind):
            self._give(TakeHelm(self._left_behind))
        else:
            self._give(TakeHelm(nearest_ship(view, NOBODY)))

    def _give(self, order: Order) -> None:
        if refusal := self.scene.match.give(order):
            self._hud.notices.post(str(refusal), WARNING)
        elif isinstance(order, FleetOrder):
            self._stage.mixer.play("click")

    def _steer(self) -> None:
        if ship := helm_of(self.scene.match.world):
            self.scene.match.give(Steer(self._cockpit.controls(ship)))
        self._stage.keys.spend_taps()

    def _feel_the_engine(self, ship: Entity) -> None:
        world, mixer = self.scene.match.world, self._stage.mixer
        spool = world.get(ship, Engine.spool) if ship else 0.0
        self.scene.rush = world.get(ship, Velocity.xy) * spool if ship else 0j
        mixer.hum("engine", float(throttle_of(world.rows([ship]))[0]) * 0.7 if ship else 0)
        if spool > 0.5 and not self._cruising:
            mixer.play("cruise")
        self._cruising = spool > 0.5
