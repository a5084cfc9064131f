"""A typed publish/subscribe bus: how one system tells the others what happened."""

from collections import defaultdict, deque
from collections.abc import Callable
from typing import Any, TypeVar

Event = TypeVar("Event")


class EventBus:
    """Events are delivered in the order published, to subscribers in the order subscribed."""

    def __init__(self) -> None:
        self._subscribers: defaultdict[type, list[Callable[[Any], object]]] = defaultdict(list)
        self._waiting: deque[object] = deque()

    def subscribe(self, kind: type[Event], subscriber: Callable[[Event], object]) -> None:
        self._subscribers[kind].append(subscriber)

    def publish(self, event: object) -> None:
        self._waiting.append(event)

    def deliver(self) -> None:
        """Also delivers whatever the subscribers publish in turn."""
        while self._waiting:
            event = self._waiting.popleft()
            for subscriber in self._subscribers[type(event)]:
                subscriber(event)
