"""Everything that needs translating, found in the source and in the data files."""

import ast
from functools import cache

from game.client.ui.formats import short_name
from game.content.definitions import BONUSES
from game.content.loading import stock_content
from game.paths import PACKAGE
from game.sim.diplomacy.components import Memory
from game.sim.economy.components import Need
from game.sim.governors import Duty
from game.sim.pilots.decision import Stance
from game.sim.victory.census import POINTS

# Tables whose members are shown through `named`, `term` or a field with the `name` spec.
TERMS = [BONUSES.values(), POINTS, Duty, Memory, Need, Stance]


@cache
def first_arguments():
    """Of every call to `tr` and `say`, each with its file."""
    return [
        (path.relative_to(PACKAGE.parent).as_posix(), call.args[0])
        for path in sorted(PACKAGE.rglob("*.py"))
        for call in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") in ("tr", "say")
    ]


def choices(node):
    return [*choices(node.body), *choices(node.orelse)] if isinstance(node, ast.IfExp) else [node]


def templates():
    """Each, and the first file that has it."""
    found = {}
    for path, argument in sorted(first_arguments(), key=lambda each: (each[0], each[1].lineno)):
        for node in choices(argument):
            if isinstance(node, ast.Constant):
                found.setdefault(node.value, path)
    return found


def computed_templates():
    """No catalogue can list these."""
    return [
        f"{path}:{node.lineno}: {ast.unparse(node)}"
        for path, argument in first_arguments()
        for node in choices(argument)
        if not isinstance(node, ast.Constant)
    ]


def names():
    content = stock_content()
    tables = content.goods, content.hulls, content.modules, content.designs, content.planets
    found = [each.name for table in tables for each in table.values()]
    found += [words for tech in content.techs.values() for words in (tech.name, tech.branch)]
    for banner in content.factions.values():
        found.append(banner.name)
        if temperament := banner.temperament:
            found += [short_name(banner.name), temperament.name, temperament.motto]
    return list(dict.fromkeys([*found, *(str(each) for table in TERMS for each in table)]))
