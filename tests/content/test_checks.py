import ast
import dataclasses
from pathlib import Path

import pytest

import game
from game.content import checks
from game.content.essentials import ESSENTIALS
from game.content.loading import stock_content
from game.content.places import Places
from game.content.schema import ContentError
from game.sim.construction.designs import hulls_for_sale, modules_for_sale
from game.sim.construction.prefabs import BEACON, COLONY, OUTPOST
from game.sim.ships.rules import bill_for, modules_of

STOCK = stock_content()


def check(content):
    checks.check(content, Places())


def changed(kind, name, **fields):
    table = getattr(STOCK, kind)
    return dataclasses.replace(
        STOCK, **{kind: {**table, name: dataclasses.replace(table[name], **fields)}}
    )


@pytest.mark.parametrize(
    ("kind", "name", "fields", "message"),
    [
        ("techs", "commerce", {"needs": ("commerce",)}, ".needs: .*commerce needs commerce"),
        ("techs", "marines", {"needs": ("comerce",)}, ".needs: .*nearest is 'commerce'"),
        ("techs", "marines", {"bonus": {"taxes": 1}}, ".bonus: .*nearest is 'tax'"),
        ("hulls", "scout", {"tech": "warp"}, ".tech: 'warp' is unknown"),
        ("hulls", "scout", {"parts": {"aloy": 1}}, ".parts: .*nearest is 'alloy'"),
        ("modules", "lens", {"tech": "warp"}, ".tech: 'warp' is unknown"),
        ("modules", "lens", {"parts": {"glass": 1}}, ".parts: 'glass' is unknown"),
        ("designs", "colony", {"parts": {"seed": 1}}, ".parts: 'seed' is unknown"),
        ("planets", "ice", {"tech": "warp"}, ".tech: 'warp' is unknown"),
    ],
)
def test_a_broken_reference_is_named_by_file_and_key(kind, name, fields, message):
    with pytest.raises(ContentError, match=f"^{kind}.toml: {name}{message}"):
        check(changed(kind, name, **fields))


def test_a_longer_circle_of_technologies_is_listed():
    later = next(tech for tech in STOCK.techs.values() if tech.needs)
    with pytest.raises(ContentError, match=f"forms a cycle: .*{later.id}"):
        check(changed("techs", later.needs[0], needs=(later.id,)))


@pytest.mark.parametrize("fields", [{"branch": "Cookery"}, {"bonus": {"luck": 1}}])
def test_a_temperament_is_checked(fields):
    temperament = dataclasses.replace(STOCK.factions["synod"].temperament, **fields)
    with pytest.raises(
        ContentError, match=f"^factions.toml: synod.temperament.{next(iter(fields))}"
    ):
        check(changed("factions", "synod", temperament=temperament))


def test_an_id_that_the_game_needs_is_named_when_it_is_missing():
    designs = {name: design for name, design in STOCK.designs.items() if name != "capital"}
    with pytest.raises(ContentError, match=r"^designs\.toml: capital is missing"):
        check(dataclasses.replace(STOCK, designs=designs))


def test_every_id_that_the_rules_name_is_listed_in_essentials():
    root = Path(game.__file__).parent
    files = [path for layer in ("sim", "empires", "match") for path in (root / layer).rglob("*.py")]
    nodes = [node for path in files for node in ast.walk(ast.parse(path.read_bytes()))]
    named = {node.value for node in nodes if isinstance(node, ast.Constant)}
    ids = {name for field in dataclasses.fields(STOCK) for name in getattr(STOCK, field.name)}
    assert named & ids <= set(" ".join(ESSENTIALS.values()).split())


def test_every_technology_unlocks_or_improves_something():
    foundable = [STOCK.hulls[STOCK.designs[name].hull] for name in (OUTPOST, COLONY, BEACON)]
    modules = [*modules_for_sale(STOCK, stations=True), *modules_for_sale(STOCK, stations=False)]
    things = (*hulls_for_sale(STOCK), *foundable, *modules, *STOCK.planets.values())
    unlocking = {thing.tech for thing in things}
    idle = [
        t.id for t in STOCK.techs.values() if t.id not in unlocking and not any(t.bonus.values())
    ]
    assert idle == [] and len(STOCK.techs) >= 24


def test_the_stock_builder_can_carry_any_station_and_any_store_can_hold_any_bill():
    builder = STOCK.designs["builder"]
    hold = STOCK.hulls[builder.hull].cargo + sum(each.cargo for each in modules_of(STOCK, builder))
    stations = [STOCK.designs[name] for name in (OUTPOST, COLONY, BEACON)]
    assert all(sum(station.parts.values()) <= hold for station in stations)
    bills = [bill_for(STOCK, d).goods for d in STOCK.designs.values() if STOCK.hulls[d.hull].price]
    bills += [module.parts for module in STOCK.modules.values()]
    largest = max(units for bill in bills for units in bill.values())
    assert all(largest <= STOCK.hulls[station.hull].cargo for station in stations)
