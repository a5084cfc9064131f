"""At the helm."""

from game.client.audio.cues import Cues
from game.client.cockpit import Cockpit
from game.client.hud.hud import Hud
from game.client.input import Action
from game.client.render.camera import CLOSEST, FURTHEST
from game.client.render.scene import Scene
from game.client.render.ships import throttle_of
from game.client.screens.base import Screen
from game.client.screens.game_over import GameOver
from game.client.screens.pause import Pause
from game.client.stage import Stage
from game.ecs import Entity
from game.match.match import Match
from game.match.options import Options
from game.match.stepper import LONGEST_FRAME
from game.sim.motion.components import Collider, Engine, Velocity
from game.sim.pilots.components import Seat
from game.sim.pilots.events import HelmTaken
from game.sim.pilots.orders import Steer, TakeHelm
from game.sim.pilots.rules import helm_of

WHEEL_STEP, KEY_ZOOM = 1.2, 4.0  # times for a notch, and for a second
LEAD_SECONDS, CRUISE_PULL_BACK = 0.3, 0.28
CHART_ZOOM = 0.088
LAST_LOOK = 2.0  # seconds between the deciding blow and the verdict


class Flight:
    name = "flight"

    def __init__(self, stage: Stage, options: Options) -> None:
        self._stage, self._options = stage, options
        self.scene = Scene(Match.from_options(options), stage.textures, zoom=0.7)
        view = self.scene.view
        self._cockpit = Cockpit(view, stage.keys)
        self._hud = Hud(stage, view, self._cockpit)
        Cues(view, stage.mixer)
        view.world.events.subscribe(HelmTaken, lambda event: self._cockpit.board())
        self._zoom = 1.0  # the player's own factor, on top of what suits the ship
        self._on_chart = self._cruising = False
        self._since_over = 0.0

    def frame(self, dt: float) -> Screen | None:
        keys, match, dt = self._stage.keys, self.scene.match, min(dt, LONGEST_FRAME)
        if ship := helm_of(match.world):
            self._cockpit.read_frame(ship, self._hud.pointer_is_on_a_panel)
        self.scene.advance(dt, before_tick=self._steer)
        self._aim_camera(dt)
        self.scene.draw()
        wishes = self._hud.draw(dt)
        if wishes.helm and (refusal := match.give(TakeHelm(wishes.helm))):
            self._hud.notices.post(str(refusal))

        self._since_over += dt * match.outcome.over
        if self._since_over > LAST_LOOK:
            return GameOver(self._stage, self.scene, self._options)
        if wishes.pause or keys.pressed(Action.PAUSE) or keys.lost_focus:
            return Pause(self._stage, self, self._options)
        return None

    def _steer(self) -> None:
        if ship := helm_of(self.scene.match.world):
            self.scene.match.give(Steer(self._cockpit.controls(ship)))
        self._stage.keys.spend_taps()

    def _aim_camera(self, dt: float) -> None:
        view, keys = self.scene.view, self._stage.keys
        ship = helm_of(view.world)
        spool = view.world.get(ship, Engine.spool) if ship else 0.0
        velocity = view.world.get(ship, Velocity.xy) if ship else 0j
        self.scene.rush = velocity * spool
        self._sound_engine(ship, spool)

        turn = keys.axis(Action.ZOOM_OUT, Action.ZOOM_IN)
        self._on_chart = (self._on_chart ^ keys.pressed(Action.CHART)) and keys.wheel <= 0
        self._zoom *= WHEEL_STEP**keys.wheel * KEY_ZOOM ** (turn * dt)
        self._zoom = max(FURTHEST, min(self._zoom, CLOSEST))
        if self._on_chart:
            view.camera.follow("the chart", 400 - 300j, 0j, CHART_ZOOM, dt)
        elif ship:
            # A larger ship has longer guns, and needs a wider view.
            suited = (15 / view.world.get(ship, Collider.radius)) ** 0.22 * 0.92
            zoom = self._zoom * suited * (1 - CRUISE_PULL_BACK * spool)
            view.camera.follow(ship, view.place(ship), velocity * LEAD_SECONDS, zoom, dt)
        else:
            view.camera.follow(
                "the wreck", view.world.resource(Seat).last_at, 0j, view.camera.zoom, dt
            )

    def _sound_engine(self, ship: Entity, spool: float) -> None:
        mixer = self._stage.mixer
        mixer.hum(
            "engine", float(throttle_of(self.scene.view.world.rows([ship]))[0]) * 0.7 if ship else 0
        )
        if spool > 0.5 and not self._cruising:
            mixer.play("cruise")
        self._cruising = spool > 0.5
