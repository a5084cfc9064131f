from dataclasses import dataclass

import numpy as np
import pytest

from game.ecs import (
    NOBODY,
    Columns,
    Float,
    Identity,
    MissingComponentError,
    Schedule,
    StaleEntityError,
    Vector,
    World,
    axes_of,
)
from game.ecs.snapshot import restore, snapshot


class Health(Columns):
    hull: Float
    armour: Float = Float(2.0)


class Heat(Columns):
    level: Float


class Place(Columns):
    xy: Vector
    axes = axes_of("xy")


@dataclass
class Named:
    name: str


@pytest.mark.parametrize("invented", [NOBODY, -1, 10**6, 2**40 + 1, 2**30 + 1])
def test_ids_that_were_never_handed_out_are_not_alive(invented):
    world = World()
    world.spawn(Health(1))
    assert not world.alive(invented) and not world.has(invented, Health)
    assert not world.alive_many([invented])[0] and not world.has_many([invented], Health)[0]
    with pytest.raises(StaleEntityError):
        world.get(invented, Health.hull)


def test_assigning_to_a_queried_field_fills_the_column():
    world = World()
    ship = world.spawn(Health(5))
    for (health,) in world.query(Health):
        health.hull = 9
        with pytest.raises(AttributeError):
            health.hul = 1
    assert world.get(ship, Health.hull) == 9


def test_a_change_keeps_the_queries_that_it_does_not_touch():
    world = World()
    world.spawn(Health(1))
    world.spawn(Heat(1))
    health, heat = world.query(Health), world.query(Heat)
    world.spawn(Heat(2))
    assert world.query(Health) is health and world.query(Heat) is not heat


def test_axes_are_the_vectors_own_memory_after_any_change():
    world = World()
    for count in (1, 2, 200):  # the last outgrows the arrays
        world.spawn_many(count, Place(1 + 2j))
        for (place,) in world.query(Place):
            place.axes *= 2
    assert world.select(Place)[Place.xy].tolist() == [8 + 16j, *[4 + 8j] * 2, *[2 + 4j] * 200]


def test_the_order_of_rows_is_the_one_that_replays_rely_on():
    world = World()
    ids = world.spawn_many(8, Health(range(8)))
    world.despawn_many(ids[[2, 6, 0]])
    assert world.select(Health)[Health.hull].tolist() == [7, 1, 5, 3, 4]
    world.add(ids[1], Heat(0))
    assert world.select(Health)[Health.hull].tolist() == [1, 7, 4, 5, 3]


def test_single_moves_outgrow_a_table_in_both_directions():
    world = World()
    ids = [world.spawn(Health(n), Place(n * 1j)) for n in range(150)]
    for entity in ids:
        world.add(entity, Heat(entity))
    for entity in ids:
        world.remove(entity, Health)
    rows = world.rows(ids)
    assert rows[Place.xy].imag.tolist() == list(range(150)) and rows[Heat.level].tolist() == ids


def test_a_restored_entity_takes_its_objects_with_it():
    saved, world = World(), World()
    first, second = saved.spawn(Named("a")), saved.spawn(Named("b"))
    restore(world, snapshot(saved))
    world.despawn(first)
    world.despawn_many([second])
    assert not world.each(Named) and len(saved.each(Named)) == 2


def test_query_order_does_not_depend_on_which_table_came_first():
    orders = []
    for step in (1, -1):
        world = World()
        for parts in [(Health(1),), (Health(2), Heat(0))][::step]:
            world.spawn(*parts)
        orders.append(world.select(Health)[Health.hull].tolist())
    assert orders[0] == orders[1]


def test_rows_refuse_a_column_that_one_of_them_lacks():
    world = World()
    rows = world.rows([world.spawn(Health(1), Heat(1)), world.spawn(Health(2))])
    assert rows[Health.hull].tolist() == [1, 2]
    with pytest.raises(MissingComponentError, match="has no Heat"):
        rows[Heat.level]


def test_rows_refuse_to_outlive_a_structural_change():
    world = World()
    first, _ = world.spawn_many(2, Health([1, 2]))
    rows = world.select(Health)
    world.despawn(first)
    with pytest.raises(RuntimeError, match="have moved"):
        rows[Health.hull]


def test_accumulate_counts_repeats():
    world = World()
    ship = world.spawn(Health(10))
    world.rows([ship, ship]).accumulate(Health.hull, [-1, -2])
    assert world.get(ship, Health.hull) == 7


@pytest.mark.parametrize(
    "mistake",
    [
        lambda world, ship: world.spawn(Health("plenty")),
        lambda world, ship: world.spawn_many(3, Health(np.zeros(2))),
        lambda world, ship: world.spawn_many(2, Health(1), Named("shared")),
        lambda world, ship: world.spawn_many(2, [Health(1), Health(2)]),
        lambda world, ship: world.despawn_many([ship] * 1000),
        lambda world, ship: world.spawn_many(-1, Health(1)),
        lambda world, ship: world.add(ship, Heat("hot")),
        lambda world, ship: world.add_many([ship], Heat([1, 2])),
        lambda world, ship: world.despawn_many([ship, ship]),
        lambda world, ship: world.remove(ship, Identity),
        lambda world, ship: world.query(Named),
    ],
)
def test_a_refused_call_changes_nothing(mistake):
    world = World()
    ship = world.spawn(Health(5))
    before = repr(list(world.contents()))
    with pytest.raises((ValueError, TypeError)):
        mistake(world, ship)
    assert repr(list(world.contents())) == before and len(world) == 1


def test_single_commands_wait_and_pass_over_the_dead():
    world = World()
    doomed, kept = world.spawn_many(2, Health(1), Heat(1)).tolist()
    for entity in (doomed, doomed):
        world.commands.despawn(entity)
    for entity in (doomed, kept):
        world.commands.add(entity, Named("late"))
        world.commands.remove(entity, Heat)
    world.commands.remove_many([doomed, kept], Health)
    world.commands.spawn(Heat(7))
    assert world.alive(doomed)
    world.commands.flush()
    assert world.each(Named) == [(kept, Named("late"))]
    assert world.select(Heat)[Heat.level].tolist() == [7] and not world.select(Health)


def test_a_phase_runs_systems_then_events_then_commands():
    world, log = World(), []
    ship = world.spawn(Health(1))

    def doom(world, dt):
        world.commands.despawn(ship)
        world.events.publish(Named("first"))
        world.events.publish(Named("second"))

    def look(world, dt):
        log.append(("look", world.alive(ship)))

    world.events.subscribe(Named, lambda event: log.append((event.name, world.alive(ship))))
    schedule = Schedule([doom, look], [look])
    schedule.run(world, 0.1)
    assert log == [("look", True), ("first", True), ("second", True), ("look", False)]
    assert schedule.seconds.keys() == {"doom", "look", "events", "commands"}


def test_a_tool_can_list_components_and_count_entities():
    world = World()
    named, bare, doomed = world.spawn(Heat(3), Named("a")), world.spawn(), world.spawn(Health(1))
    world.despawn(doomed)
    heat, identity, name = world.components_of(named)
    assert (heat.level, identity.entity, name) == (3, named, Named("a"))
    assert {kinds: each.tolist() for kinds, each in world.archetypes().items()} == {
        (Heat, Identity): [named],
        (Identity,): [bare],
    }
    assert world.object_counts() == {Named: 1}
    world.despawn(named)
    assert world.object_counts() == {}
    with pytest.raises(StaleEntityError):
        world.components_of(doomed)


def test_a_listener_hears_every_event_first_until_it_stops():
    events, heard = World().events, []
    events.subscribe(int, lambda number: heard.append(-number))
    events.listen(heard.append)
    events.publish(1)
    events.publish("unsubscribed")
    events.deliver()
    events.stop_listening(heard.append)
    events.publish(2)
    events.deliver()
    assert heard == [1, -1, "unsubscribed", -2]


def test_work_outside_the_phases_is_timed_by_name():
    world, schedule = World(), Schedule()
    schedule.time(World.spawn, world)
    assert (len(world), list(schedule.seconds), schedule.runs) == (1, ["spawn"], 0)


def test_objects_gives_what_each_does_and_cannot_be_written():
    world = World()
    assert not world.objects(str)
    entities = [world.spawn(name) for name in "cab"]
    world.despawn(entities[1])
    assert (
        list(world.objects(str).items())
        == world.each(str)
        == [(entities[0], "c"), (entities[2], "b")]
    )
    with pytest.raises(TypeError):
        world.objects(str)[entities[1]] = "z"


@pytest.mark.parametrize("count", [3, 2000])
def test_a_selection_of_short_or_long_tables_reads_copies_and_writes_back(count):
    world, numbers = World(), np.arange(count) * 1.0
    plain = world.spawn_many(count, Health(numbers))
    hot = world.spawn_many(count, Health(-numbers), Heat(1.0))
    everyone = world.select(Health)
    hulls = everyone[Health.hull]
    assert sorted(everyone.entities) == sorted([*plain, *hot])
    assert np.array_equal(hulls, world.get_many(everyone.entities, Health.hull))
    hulls += 1
    assert np.array_equal(world.get_many(plain, Health.hull), numbers)
    everyone[Health.hull] = hulls
    assert np.array_equal(world.get_many(hot, Health.hull), 1 - numbers)
    assert np.array_equal(everyone.pick(hulls > 1)[Health.hull], hulls[hulls > 1])


def test_a_column_component_shows_its_fields():
    assert repr(Health(80.0)) == "Health(hull=80.0, armour=2.0)"


def test_the_version_changes_when_rows_move_and_not_when_they_are_written():
    world = World()
    entity = world.spawn(Heat(3))
    before = world.version
    world.set(entity, Heat.level, 4)
    assert world.version == before
    world.add(entity, Health(1))
    assert world.version != before


def test_a_sampled_schedule_runs_every_tick_and_estimates_their_time(monkeypatch):
    clock = [0]

    def work(world, dt):
        clock[0] += 2

    monkeypatch.setattr("game.ecs.schedule.perf_counter", lambda: clock[0])
    world, schedule = World(), Schedule([work])
    schedule.sampling = 5
    for _ in range(20):
        schedule.run(world, 0.1)
    assert (clock, schedule.runs, schedule.seconds) == ([40], 20, {"work": 40})
