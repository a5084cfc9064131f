"""Orders of every type, with stale, foreign and absurd arguments, in the middle of a match."""

import math
import random
from collections import Counter
from typing import get_args

from game.content.definitions import Content
from game.match.match import Match
from game.sim import orders
from game.sim.construction.components import Berth, Shipyard, Site, Works
from game.sim.construction.designs import designs_of
from game.sim.digest import state_hash
from game.sim.diplomacy.components import Standings
from game.sim.diplomacy.orders import Answer, Surrender
from game.sim.diplomacy.rules import introduce
from game.sim.economy.components import Port
from game.sim.economy.exchange import is_beside
from game.sim.expeditions.rules import find_within_reach
from game.sim.factions import Faction, Relations, Treaty, owner_of
from game.sim.finance.rules import Cause, book
from game.sim.fleets.components import Squadron
from game.sim.galaxy.components import Find
from game.sim.governors import Duty
from game.sim.motion.components import Position
from game.sim.pilots.components import Job
from game.sim.pilots.context import Roles
from game.sim.pilots.decision import Stance
from game.sim.pilots.orders import Controls
from game.sim.pilots.rules import helm_of
from tests.sim.auditor import Auditor

ORDER_TYPES = get_args(orders.Order)
ODD_NUMBERS = (0, -1, 7, 10**9, -(10**9), 2**70)
ODD_TEXTS = ("", " ", "{", "{name}", "Épée", "x" * 500, "\0", "OUTPOST")
ODD_FLOATS = (0.0, -1e-320, 1e9, 1e308, math.inf, math.nan)
ROUNDS, ORDERS_A_ROUND, TICKS_A_ROUND = 120, 40, 7


class Monkey:
    """Fills each field of an order by its name, with a likely value more often than not."""

    def __init__(self, world, seed):
        self.world, self.random, self.ever_seen = world, random.Random(seed), {}

    def order(self, kind, faction):
        self.faction, self.fields = faction, {}
        for name in kind._fields:
            likely, odd = self._options(name)
            self.fields[name] = self.random.choice(
                likely if likely and self.random.random() < 0.85 else odd
            )
        return kind(**self.fields)

    def look_around(self):
        """Remembers entities of every kind, many of which will be gone when they are named."""
        self.ever_seen |= dict.fromkeys(self.world.select(Faction).entities.tolist())
        self.anything = [
            *self.ever_seen,
            *self.world.select(Position).entities.tolist()[::9],
            *ODD_NUMBERS * 9,
        ]

    def _ours(self, kind):
        return [at for at, _ in self.world.each(kind) if owner_of(self.world, at) == self.faction]

    def _some(self, things, most):
        return (
            [tuple(self.random.choices(things, k=self.random.randint(0, most)))] if things else []
        )

    def _options(self, name):
        world, content, pick = self.world, self.world.resource(Content), self.random.choice
        texts = {
            "good": content.goods,
            "hull": content.hulls,
            "module": content.modules,
            "tech": content.techs,
            "role": world.resource(Roles),
            "stance": Stance,
            "duty": Duty,
            "name": [f"Mark {self.random.randrange(9)}"],
        }
        ours = {"ship": Job, "ward": Job, "yard": Shipyard, "station": Works, "fleet": Squadron}
        numbers = {
            "place": range(2),
            "units": range(-9, 9),
            "credits": range(99),
            "other": range(7),
            "relics": range(6),
            "shards": range(99),
        }
        if name in texts:
            return list(texts[name]), ODD_TEXTS
        if name in numbers:
            return numbers[name], ODD_NUMBERS
        if name in ours:
            return self._ours(ours[name]), self.anything
        match name:
            case "queued" | "accept" | "escaped" | "to_a_governor":
                return [], (False, True)
            case "find":
                return [find_within_reach(world)], self.anything
            case "ships":
                return self._some(self._ours(Job), 4), self._some(self.anything, 4)
            case "joining":
                return [0, *self._ours(Squadron)], self.anything
            case "target":
                return [at for at, _ in world.each(Job)], self.anything
            case "port":
                ship = self.fields["ship"]
                ports = world.each(Port) if world.has(ship, Job) else []
                return [at for at, _ in ports if is_beside(world, ship, at)], self.anything
            case "berth":
                sites = [site.berth for _, site in world.each(Site)]
                return sites * 9 + [at for at, _ in world.each(Berth)], self.anything
            case "design":
                known = self.faction in world.resource(Relations).banners
                return list(designs_of(world, self.faction)) if known else [], (
                    *ODD_TEXTS,
                    *content.designs,
                )
            case "modules":
                return self._some(list(content.modules)[:9], 2), self._some(ODD_TEXTS, 99)
            case "treaty":
                return [None, *Treaty], ODD_NUMBERS
            case "at":
                return world.select(Position)[Position.xy].tolist(), [self._odd_point()]
            case "controls":
                way, points = self.random.uniform(-1, 1) + 1j, [self._odd_point() for _ in range(3)]
                plain = Controls(
                    way, way, boost=pick((False, True)), fire=True, target=pick(self.anything)
                )
                return [plain], [plain._replace(drive=points[0], heading=points[1], aim=points[2])]
        raise LookupError(f"teach the monkey what an order's {name!r} is")

    def _odd_point(self):
        return complex(self.random.choice(ODD_FLOATS), self.random.choice(ODD_FLOATS))


def is_giving_up(world, faction, order):
    standing = (
        world.resource(Standings).get((faction, order.other)) if isinstance(order, Answer) else None
    )
    return isinstance(order, Surrender) or bool(
        standing and standing.offer and standing.offer.treaty is None
    )


def play(seed):
    """Returns how many orders of each type were carried out, and how many were refused."""
    match = Match("conquest", seed, 0.6)
    world, outcomes = match.world, Counter()
    empires = list(world.resource(Relations).empires)
    for place, side in enumerate(empires):
        book(world, side, Cause.FOUNDING, 50_000)
        introduce(world, side, empires[place - 1])
    monkey, auditor = Monkey(world, seed), Auditor(world, match.schedule)
    for lap in range(ROUNDS):
        if lap % 20 == 0 and (ship := helm_of(world)):
            world.spawn(world.get(ship, Position), Find("a hoard", credits=9))
        monkey.look_around()
        batch = []
        for kind in monkey.random.choices(ORDER_TYPES, k=ORDERS_A_ROUND):
            faction = monkey.random.choice([*empires[:1] * 6, *empires * 2, 2, 3, 99])
            batch.append((monkey.order(kind, faction), faction))
        # Hashing is dear, so it is done once for all the orders that are refused as things stand.
        before = state_hash(world)
        for order, faction in batch:
            if reason := orders.refusal(world, order, faction):
                assert orders.carry_out(world, order, faction) == reason
        assert state_hash(world) == before
        for order, faction in batch:
            if lap > ROUNDS * 0.9 or not is_giving_up(world, faction, order):
                reason = orders.carry_out(world, order, faction)
                assert reason is None or (str(reason)[0].isupper() and len(str(reason)) < 100), (
                    order
                )
                outcomes[type(order), reason is None] += 1
        for _ in range(TICKS_A_ROUND):
            match.step()
        assert not auditor.faults()
    return outcomes


def test_any_order_is_carried_out_or_refused_in_words_and_the_match_stays_sound():
    outcomes = play(1) + play(2)
    assert [
        kind for kind in ORDER_TYPES if not (outcomes[kind, True] and outcomes[kind, False])
    ] == []
