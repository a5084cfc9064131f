"""Recent events. Each kind has a log of its own, so the frequent cannot push out the rare."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.client.debug.lines import Line, Listing, listed, titled
from game.client.debug.tree import Tree
from game.client.debug.values import Part, in_words
from game.sim.clock import ticks

KEPT_OF_A_KIND = 50
BURST, BURST_TICKS = 12, ticks(4)  # a kind that comes this often is folded into one line


class Entry(NamedTuple):
    number: int
    tick: int
    event: object


class Journal:
    def __init__(self, tick: Callable[[], int], tree: Tree) -> None:
        self._tick, self._tree = tick, tree
        self._logs: defaultdict[str, deque[Entry]] = defaultdict(
            partial(deque, maxlen=KEPT_OF_A_KIND)
        )
        self._counts: Counter[str] = Counter()
        self._frequent: set[str] = set()
        self._heard = 0

    def note(self, event: object) -> None:
        """Only keeps it. Words are made for the few that are ever shown."""
        kind, tick = type(event).__name__, self._tick()
        log = self._logs[kind]
        log.append(Entry(self._heard, tick, event))
        self._heard += 1
        self._counts[kind] += 1
        if len(log) >= BURST and tick - log[-BURST].tick < BURST_TICKS:
            self._frequent.add(kind)

    def page(self) -> Listing:
        kinds = [
            Line(
                f"{self._logs[kind][-1].tick}   {kind}",
                f"{self._counts[kind]:,} times",
                page=partial(self._of_a_kind, kind),
            )
            for kind in sorted(self._frequent)
        ]
        if kinds:
            kinds.insert(0, Line("Frequent", "the last of each kind", is_heading=True))
        kinds.insert(0, Line("Events, by tick", f"{self._heard:,} heard", is_heading=True))
        rare = [each for kind in self._logs.keys() - self._frequent for each in self._logs[kind]]
        title = Line("Recent", "newest first" if rare else "none yet", is_heading=True)
        recent = self._newest_first(title, rare)
        return Listing(
            len(kinds) + recent.length,
            lambda n: kinds[n] if n < len(kinds) else recent.line(n - len(kinds)),
        )

    def _of_a_kind(self, kind: str) -> Listing:
        title = Line(kind, f"{self._counts[kind]:,} times", is_heading=True)
        return self._newest_first(title, list(self._logs[kind]))

    def _newest_first(self, title: Line, entries: list[Entry]) -> Listing:
        entries.sort(key=lambda entry: -entry.number)
        return titled(title, len(entries), lambda n: self._line(entries[n]))

    def _line(self, entry: Entry) -> Line:
        label, words = f"{entry.tick}   {type(entry.event).__name__}", Part("", entry.event)
        return Line(label, in_words(words), page=partial(self._in_full, entry))

    def _in_full(self, entry: Entry) -> Listing:
        kind = type(entry.event).__name__
        return listed(list(self._tree.section(kind, entry.event, f"tick {entry.tick}")))
