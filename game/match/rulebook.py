"""What a match is played by: the content and the roles, with any mods laid over them."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.content.definitions import Content
from game.content.loading import stock_content
from game.sim.pilots.context import Roles
from game.sim.pilots.roles import stock_roles


class Rulebook(NamedTuple):
    content: Content
    roles: Roles
    mods: tuple[str, ...] = ()  # their names, in the order in which they apply


@cache
def rulebook(mods: tuple[Path, ...] = ()) -> Rulebook:
    return Rulebook(stock_content(), stock_roles())
