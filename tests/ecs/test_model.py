"""The world must agree with a plain dict of dicts, whatever is done to it."""

from dataclasses import dataclass

import numpy as np
import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from game.ecs import (
    Columns,
    Float,
    Identity,
    Int,
    MissingComponentError,
    StaleEntityError,
    Vector,
    World,
)


class Place(Columns):
    value: Vector


class Mass(Columns):
    value: Float


class Team(Columns):
    value: Int


@dataclass
class Label:
    value: int


COLUMN_KINDS = (Place, Mass, Team)
KINDS = (*COLUMN_KINDS, Label)
kinds = st.sampled_from(KINDS)
kind_lists = st.lists(kinds, unique=True)
values = st.integers(-1000, 1000)


def batch(kind, numbers):
    return [Label(number) for number in numbers] if kind is Label else kind(np.array(numbers))


class WorldAgainstDicts(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.world, self.model, self.dead = World(), {}, []

    def one(self, data):
        return data.draw(st.sampled_from(list(self.model)))

    def some(self, data):
        shuffler = data.draw(st.randoms(use_true_random=True))
        return shuffler.sample(list(self.model), shuffler.randint(0, len(self.model)))

    def born(self, entity, components):
        assert entity not in self.model and entity not in self.dead
        self.model[entity] = components

    def died(self, entities):
        for entity in entities:
            del self.model[entity]
        self.dead += entities

    @rule(chosen=kind_lists, value=values)
    def spawn(self, chosen, value):
        entity = self.world.spawn(*(kind(value) for kind in chosen))
        self.born(entity, dict.fromkeys(chosen, value))

    @rule(chosen=kind_lists, count=st.sampled_from([0, 1, 3, 70, 140]), first=values)
    def spawn_many(self, chosen, count, first):
        numbers = range(first, first + count)
        entities = self.world.spawn_many(count, *(batch(kind, numbers) for kind in chosen))
        for entity, number in zip(entities.tolist(), numbers, strict=True):
            self.born(entity, dict.fromkeys(chosen, number))

    @precondition(lambda self: self.model)
    @rule(data=st.data())
    def despawn(self, data):
        entity = self.one(data)
        self.world.despawn(entity)
        self.died([entity])

    @rule(data=st.data())
    def despawn_many(self, data):
        entities = self.some(data)
        self.world.despawn_many(entities)
        self.died(entities)

    @rule(data=st.data(), kind=kinds)
    def deferred_changes_pass_over_the_dead(self, data, kind):
        doomed, given = self.some(data), self.some(data)
        self.world.commands.despawn_many(doomed + doomed + self.dead)
        self.world.commands.add_many(given, batch(kind, range(len(given))))
        assert len(self.world) == len(self.model)
        self.world.commands.flush()
        for number, entity in enumerate(given):
            self.model[entity][kind] = number
        self.died(doomed)

    @precondition(lambda self: self.model)
    @rule(data=st.data(), kind=kinds, value=values)
    def add(self, data, kind, value):
        entity = self.one(data)
        self.world.add(entity, kind(value))
        self.model[entity][kind] = value

    @rule(data=st.data(), kind=kinds)
    def add_many(self, data, kind):
        entities = self.some(data)
        self.world.add_many(entities, batch(kind, range(len(entities))))
        for number, entity in enumerate(entities):
            self.model[entity][kind] = number

    @precondition(lambda self: self.model)
    @rule(data=st.data(), kind=kinds)
    def remove(self, data, kind):
        entity = self.one(data)
        if self.model[entity].pop(kind, None) is None:
            with pytest.raises(MissingComponentError):
                self.world.remove(entity, kind)
        else:
            self.world.remove(entity, kind)

    @rule(data=st.data(), kind=kinds)
    def remove_many(self, data, kind):
        entities = self.some(data)
        holders = [entity for entity in entities if kind in self.model[entity]]
        if holders != entities:
            with pytest.raises(MissingComponentError):
                self.world.remove_many(entities, kind)
        self.world.remove_many(holders, kind)
        for entity in holders:
            del self.model[entity][kind]

    @rule(kind=st.sampled_from(COLUMN_KINDS), by_selection=st.booleans())
    def run_a_system(self, kind, by_selection):
        if by_selection:
            self.world.select(kind)[kind.value] += 1
        else:
            for (component,) in self.world.query(kind):
                component.value += 1
        for components in self.model.values():
            if kind in components:
                components[kind] += 1

    @precondition(lambda self: self.dead)
    @rule(data=st.data())
    def stale_ids_are_refused(self, data):
        stale = data.draw(st.sampled_from(self.dead))
        for use in (self.world.despawn, lambda entity: self.world.get(entity, Mass.value)):
            with pytest.raises(StaleEntityError):
                use(stale)
        with pytest.raises(StaleEntityError):
            self.world.despawn_many([*self.model, stale])

    @invariant()
    def reads_agree(self):
        world, everyone = self.world, [*self.model, *self.dead]
        assert len(world) == len(self.model)
        assert world.alive_many(everyone).tolist() == [each in self.model for each in everyone]
        for kind in KINDS:
            held = {entity: parts[kind] for entity, parts in self.model.items() if kind in parts}
            assert world.has_many(everyone, kind).tolist() == [each in held for each in everyone]
            assert {entity: world.get(entity, kind).value for entity in held} == held
            if kind is Label:
                assert {entity: label.value for entity, label in world.each(Label)} == held
            else:
                assert world.get_many(list(held), kind.value).tolist() == list(held.values())

    @invariant()
    def queries_agree(self):
        expected = {
            entity: parts[Place]
            for entity, parts in self.model.items()
            if Place in parts and Team not in parts
        }
        queried = [
            pair
            for identity, place in self.world.query(Identity, Place, without=(Team,))
            for pair in zip(identity.entity.tolist(), place.value.tolist(), strict=True)
        ]
        rows = self.world.select(Place, without=(Team,))
        assert list(zip(rows.entities, rows[Place.value], strict=True)) == queried
        assert len(queried) == len(expected) and dict(queried) == expected


TestWorldAgainstDicts = WorldAgainstDicts.TestCase
TestWorldAgainstDicts.settings = settings(max_examples=60, stateful_step_count=25)
