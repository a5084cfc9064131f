"""Between plain data and JSON text."""

import json
import re
from functools import partial
from itertools import accumulate
from typing import Any

from game.content.files import BOM

Later = partial[Any]  # data that is not worked out until it is written
DEEPEST, NOT_BRACKETS = 60, re.compile(rb'"(?:[^"\\]++|\\.)*+"?|[^][{}"]+', re.DOTALL)


def _spell_out(value: Any) -> Any:
    return value() if isinstance(value, partial) else value.item()  # a Later, or NumPy's number


to_json = json.JSONEncoder(separators=(",", ":"), default=_spell_out, check_circular=False).encode


def from_json(line: bytes) -> Any:
    """Depth is checked first, since under WebAssembly the parser overflows the browser's stack."""
    if line.count(b"[") + line.count(b"{") > DEEPEST:
        brackets = NOT_BRACKETS.sub(b"", line)
        if max(accumulate(1 if each in b"[{" else -1 for each in brackets), default=0) > DEEPEST:
            raise ValueError("it is nested too deeply")
    return json.loads(line.decode().removeprefix(BOM))
