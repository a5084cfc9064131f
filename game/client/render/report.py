"""What `window.farhelm.state()` says of a match."""

from collections import Counter

from game.client.render.view import View
from game.ecs import Entity
from game.match.match import Match
from game.sim.colonies.components import Colony
from game.sim.combat.components import Health
from game.sim.economy.components import Cargo
from game.sim.factions import Relations
from game.sim.finance.components import Treasuries
from game.sim.galaxy.components import Galaxy
from game.sim.galaxy.rules import territory
from game.sim.motion.components import Engine, Helm, Position, Velocity
from game.sim.pilots.rules import helm_of
from game.sim.research.components import Sciences
from game.sim.sensors.components import Detectable
from game.sim.ships.components import Ship
from game.sim.tally import Tally


def describe_match(match: Match, view: View) -> dict[str, object]:
    world, helm = match.world, helm_of(match.world)
    target = world.get(helm, Helm.target) if helm else None
    hulls = world.select(Engine, Detectable)
    mobile, in_sight = hulls[Engine.thrust] > 0, view.on_sensors(hulls)
    return {
        "seed": match.seed,
        "tick": match.tick,
        "ships": int(mobile.sum()),
        "entities": len(world),
        "score": world.resource(Tally).score,
        "kills": world.resource(Tally).player_kills,
        "zoom": view.camera.zoom,
        "helm": _ship(view, helm) if helm else None,
        "target": _ship(view, target) if target and world.has(target, Ship) else None,
        "stations": [
            _ship(view, station) for station in hulls.entities[in_sight & ~mobile].tolist()
        ],
        "empire": _empire(view),
    }


def _empire(view: View) -> dict[str, object] | None:
    world, relations, us = view.world, view.world.resource(Relations), view.faction
    if not (us and relations.empires):
        return None
    systems, ships = (
        world.resource(Galaxy).systems,
        [s for s, _ in world.each(Ship) if view.owns(s)],
    )
    return {
        "credits": world.resource(Treasuries)[us].credits,
        "systems": [systems[system].name for system in territory(world, us)],
        "colonies": [view.name(ship) for ship in ships if world.has(ship, Colony)],
        "techs": list(world.resource(Sciences)[us].known),
        "designs": dict(Counter(world.get(ship, Ship).design.name for ship in ships)),
        "wars": [
            relations.banners[side].id for side in relations.empires if relations.at_war(us, side)
        ],
    }


def _ship(view: View, ship: Entity) -> dict[str, object]:
    get = view.world.get
    at, velocity, facing = (get(ship, each) for each in (Position.xy, Velocity.xy, Position.facing))
    on_screen = view.camera.to_screen(view.place(ship)) / view.camera.display.density
    return {
        "entity": ship,
        "name": get(ship, Ship).name,
        "design": get(ship, Ship).design.id,
        "x": at.real,
        "y": at.imag,
        "vx": velocity.real,
        "vy": velocity.imag,
        "facing": [facing.real, facing.imag],
        "hull": get(ship, Health.hull),
        "shield": get(ship, Health.shield),
        "cargo": dict(get(ship, Cargo).goods),
        "on_screen": [on_screen.real, on_screen.imag],
    }
