from game.ecs import Entity, World
from game.sim.clock import now, ticks
from game.sim.combat.components import Armament, Health
from game.sim.combat.events import Destroyed
from game.sim.contracts.causes import troubles_of
from game.sim.contracts.components import Contract, Kind
from game.sim.contracts.events import ContractFulfilled, ContractOffered
from game.sim.economy.events import CargoDelivered, CargoLoaded
from game.sim.factions import NATURE, Faction, Relations, owner_of
from game.sim.finance.rules import Cause, book
from game.sim.galaxy.events import Charted
from game.sim.galaxy.rules import system_at
from game.sim.motion.components import Engine, Position
from game.sim.ships.components import Ship
from game.sim.vectors import length
from game.sim.words import say

POSTING_PERIOD, TERM = ticks(15), ticks(240)
MOST_OF_A_KIND = 2
KILLER_BOUNTY = 300
ESCORT_RANGE = 900.0


def post_contracts(world: World, dt: float) -> None:
    faction, between_turns = divmod(now(world) % POSTING_PERIOD, 31)
    if between_turns or faction not in world.resource(Relations).empires:
        return
    for entity, contract in world.each(Contract):
        if now(world) >= contract.ends_at or _has_changed_sides(world, entity, contract):
            world.despawn(entity)
    for contract in troubles_of(world, faction):
        _offer(world, faction, contract)


def settle_deliveries(world: World, event: CargoDelivered) -> None:
    faction = owner_of(world, event.ship)
    for entity, contract in _contracts_of(world, faction):
        if (contract.subject, contract.good) == (event.port, event.good):
            contract.units -= event.units
            if contract.units <= 0:
                _pay(world, faction, entity, contract)
        elif contract.kind == Kind.ESCORT and contract.subject == event.ship:
            if _is_escorted(world, event.ship):
                _pay(world, faction, entity, contract)
            else:
                world.despawn(entity)


def count_withdrawals(world: World, event: CargoLoaded) -> None:
    """Or buying a port's own stock and selling it back would pass for a delivery."""
    for _, contract in _contracts_of(world, owner_of(world, event.ship)):
        if (contract.subject, contract.good) == (event.port, event.good):
            contract.units += event.units


def settle_surveys(world: World, event: Charted) -> None:
    for entity, contract in _contracts_of(world, event.faction):
        if contract.kind == Kind.SURVEY and system_at(contract.at) == event.system:
            _pay(world, event.faction, entity, contract)


def settle_bounties(world: World, event: Destroyed) -> None:
    """A pirate that kills gets a price on its head."""
    if not world.has(event.entity, Ship):
        return
    loser = owner_of(world, event.entity)
    victor = owner_of(world, event.killer) if world.has(event.killer, Ship) else NATURE
    for entity, contract in world.each(Contract):
        if contract.subject == event.entity:
            if contract.kind == Kind.BOUNTY and owner_of(world, entity) == victor:
                _pay(world, victor, entity, contract)
            else:
                world.despawn(entity)
    relations = world.resource(Relations)
    at_large = victor != NATURE and world.get(event.killer, Health.hull) > 0
    if at_large and relations.banners[victor].outlaw and loser in relations.empires:
        task = say("Destroy the pirate {ship}", ship=world.get(event.killer, Ship).name)
        cause = say("It destroyed {ship}", ship=world.get(event.entity, Ship).name)
        at = world.get(event.entity, Position.xy)
        _offer(world, loser, Contract(Kind.BOUNTY, task, cause, KILLER_BOUNTY, at, event.killer))


def _has_changed_sides(world: World, entity: Entity, contract: Contract) -> bool:
    ours = contract.kind in (Kind.DELIVER, Kind.ESCORT)
    return ours and owner_of(world, contract.subject) != owner_of(world, entity)


def _contracts_of(world: World, faction: int) -> list[tuple[Entity, Contract]]:
    return [each for each in world.each(Contract) if owner_of(world, each[0]) == faction]


def _offer(world: World, faction: int, contract: Contract) -> None:
    def matter(each: Contract) -> object:
        return each.subject or each.at, each.good

    alike = [each for _, each in _contracts_of(world, faction) if each.kind == contract.kind]
    if len(alike) < MOST_OF_A_KIND and matter(contract) not in map(matter, alike):
        contract.ends_at = now(world) + TERM
        world.spawn(contract, Faction(faction))
        world.events.publish(ContractOffered(faction, contract))


def _pay(world: World, faction: int, entity: Entity, contract: Contract) -> None:
    book(world, faction, Cause.CONTRACTS, contract.reward)
    world.despawn(entity)
    world.events.publish(ContractFulfilled(faction, contract))


def _is_escorted(world: World, ward: Entity) -> bool:
    ships = world.select(Position, Faction, Armament, Engine)
    near = length(ships[Position.xy] - world.get(ward, Position.xy)) < ESCORT_RANGE
    warship = (
        (ships[Armament.firepower] > 0) & (ships[Engine.thrust] > 0) & (ships.entities != ward)
    )
    return bool((near & warship & (ships[Faction.number] == owner_of(world, ward))).any())
