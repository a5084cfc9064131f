"""Runs a mod's roles.py. Whatever goes wrong in it becomes one line, with its file and line."""

import cmath
import sys
from traceback import walk_tb
from types import ModuleType

from game.content.files import File
from game.content.schema import ContentError
from game.sim.pilots.context import Context, Role, Roles
from game.sim.pilots.decision import Decision
from game.sim.words import Words

LONGEST_NAME, LONGEST_REST = 24, 3600


def roles_from(file: File, known: Roles) -> dict[str, Role]:
    """Those that its `register` adds or replaces."""
    source, roles = file.text(), Roles(known)
    # Listed as a module, since dataclasses look theirs up by name.
    module = sys.modules[file.label] = ModuleType(file.label)
    module.__file__ = str(file.path)
    try:
        exec(compile(source, file.label, "exec"), vars(module))
        if register := vars(module).get("register"):
            register(roles)
    except (Exception, SystemExit) as error:
        raise _blame(file, error) from error
    added = {name: role for name, role in roles.items() if role is not known.get(name)}
    if not added:
        raise file.fault("adds no role; it needs a register(roles) that calls roles.register")
    for name, role in added.items():
        if not (isinstance(name, str) and name.isprintable() and 0 < len(name) <= LONGEST_NAME):
            raise file.fault(f"a role's name is 1 to {LONGEST_NAME} letters, not {name!r:.40}")
        if not callable(role):
            raise file.fault(f"role {name!r} must be a function, not {role!r:.40}")
    return {name: _guarded(file, name, role) for name, role in added.items()}


def _guarded(file: File, name: str, role: Role) -> Role:
    def decide(context: Context) -> Decision:
        try:
            return _checked(role(context))
        except (Exception, SystemExit) as error:
            raise _blame(file, error, f"role {name!r}: ") from error

    return decide


def _checked(decision: object) -> Decision:
    """A bad answer would otherwise fail much later, and far from the mod."""
    if not isinstance(decision, Decision):
        raise TypeError(f"it must return a Decision, not {decision!r:.40}")
    if not isinstance(decision.reason, Words):
        raise TypeError('its reason must be made with say("...")')
    str(decision.reason)  # fails if the template names a value that it was not given
    numbers = (decision.goal or 0, decision.standoff, decision.orbit)
    if not (all(map(cmath.isfinite, numbers)) and 0 <= decision.rest <= LONGEST_REST):
        raise ValueError(f"its numbers must be finite, and its rest from 0 to {LONGEST_REST}")
    return decision


def _blame(file: File, error: BaseException, doing: str = "") -> ContentError:
    frames = walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == file.label]
    message = str(error)
    if isinstance(error, SyntaxError) and error.filename == file.label:
        lines, message = [error.lineno or 1], error.msg
    where = f"line {lines[-1]}: " if lines else ""
    return file.fault(f"{where}{doing}{type(error).__name__}: {' '.join(message.split()):.200}")
