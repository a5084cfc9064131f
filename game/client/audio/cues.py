"""What each event sounds like, from where the camera is."""

from game.client.audio.mixer import Mixer
from game.client.render.view import View
from game.content.definitions import WeaponKind
from game.ecs import Entity
from game.sim.combat.events import Destroyed, ShotsFired, ShotsLanded
from game.sim.economy.events import CargoDelivered, CargoLoaded, PodCollected
from game.sim.galaxy.events import Jumped
from game.sim.motion.components import Collider, Position
from game.sim.motion.events import Bounced
from game.sim.pilots.events import HelmTaken
from game.sim.pilots.rules import helm_of
from game.sim.scenarios.events import RaidArrived, WaveArrived, WaveCleared
from game.sim.ships.components import Ship
from game.sim.vectors import Vectors

EARSHOT = 1500.0
HEAVY_SHOT, BIG_SHIP = 20.0, 28.0  # damage, radius
UNEASE, MOST_HITS = 0.5, 5  # the music's danger at a warning, and the hits a tick that fill it
GUN_SOUNDS = [kind.name.lower() for kind in WeaponKind]
OTHERS_GUNS = 0.55  # so that the player's own stand out


class Cues:
    def __init__(self, view: View, mixer: Mixer) -> None:
        self._view, self._mixer = view, mixer
        on = view.world.events.subscribe
        on(ShotsFired, self._guns)
        on(ShotsLanded, self._hits)
        on(ShotsLanded, self._stir_the_music)
        on(Destroyed, self._explosion)
        on(Bounced, lambda event: self._play_nearest("bump", event.at[event.speed > 60]))
        on(HelmTaken, lambda event: mixer.play("helm"))
        on(RaidArrived, lambda event: self._warn())
        on(WaveArrived, lambda event: self._warn())
        on(WaveCleared, lambda event: mixer.play("relic"))
        on(Jumped, lambda event: self._play_aboard("cruise", event.ship))
        on(PodCollected, lambda event: self._play_aboard("pickup", event.ship))
        on(CargoLoaded, lambda event: self._play_aboard("pickup", event.ship))
        on(CargoDelivered, lambda event: self._play_aboard("delivery", event.ship))

    def _guns(self, event: ShotsFired) -> None:
        offsets, helm = event.muzzle - self._view.camera.centre, helm_of(self._view.world)
        heard = (abs(offsets) < EARSHOT).nonzero()[0]
        shots = (each[heard].tolist() for each in (event.ship, event.kind, event.damage, offsets))
        own, by_sound = set[str](), dict[str, list[complex]]()
        for ship, kind, damage, offset in zip(*shots, strict=True):
            is_heavy = kind == WeaponKind.CANNON and damage > HEAVY_SHOT
            name = "heavy_cannon" if is_heavy else GUN_SOUNDS[kind]
            by_sound.setdefault(name, []).append(offset)
            if ship == helm:
                own.add(name)
        for name, around in by_sound.items():
            if name in own:
                self._mixer.play(name)
            else:
                self._play_at(name, min(around, key=abs), OTHERS_GUNS)

    def _hits(self, event: ShotsLanded) -> None:
        helm = helm_of(self._view.world)
        ours = ((event.victim == helm) | (event.owner == helm)) & (event.kind != WeaponKind.MINING)
        for hit in ours.nonzero()[0].tolist():
            victim = int(event.victim[hit])
            on_hull = "hull_hit" if self._view.world.has(victim, Ship) else "rock_hit"
            self._mixer.play(
                "shield_hit" if event.shielded[hit] else on_hull, 1 if victim == helm else 0.6
            )

    def _stir_the_music(self, event: ShotsLanded) -> None:
        """The player's own fight counts in full, and one nearby by how many ships are hit."""
        world, helm = self._view.world, helm_of(self._view.world)
        near = abs(event.at - self._view.camera.centre) < EARSHOT
        heard = (near & (event.kind != WeaponKind.MINING)).nonzero()[0][:MOST_HITS].tolist()
        if hits := [hit for hit in heard if world.has(int(event.victim[hit]), Ship)]:
            own = helm and helm in (*event.victim[hits], *event.owner[hits])
            self._mixer.music.stir(1.0 if own else UNEASE + (1 - UNEASE) * len(hits) / MOST_HITS)

    def _warn(self) -> None:
        self._mixer.play("alarm")
        self._mixer.music.stir(UNEASE)

    def _explosion(self, event: Destroyed) -> None:
        world = self._view.world
        blast = (
            "big_explosion" if world.get(event.entity, Collider.radius) > BIG_SHIP else "explosion"
        )
        name = blast if world.has(event.entity, Ship) else "rock_break"
        self._play_at(name, world.get(event.entity, Position.xy) - self._view.camera.centre)

    def _play_aboard(self, name: str, ship: Entity) -> None:
        if ship == helm_of(self._view.world):
            self._mixer.play(name)

    def _play_nearest(self, name: str, places: Vectors) -> None:
        if len(places):
            offsets = places - self._view.camera.centre
            self._play_at(name, complex(offsets[abs(offsets).argmin()]))

    def _play_at(self, name: str, offset: complex, loudness: float = 1.0) -> None:
        fade = max(1 - abs(offset) / EARSHOT, 0)
        self._mixer.play(name, loudness * fade, pan=offset.real / EARSHOT)
