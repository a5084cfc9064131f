"""A typed publish/subscribe bus: how one system tells the others what happened."""

from collections import defaultdict, deque
from collections.abc import Callable
from typing import Any


class EventBus:
    """Events are delivered in the order published, to subscribers in the order subscribed."""

    def __init__(self) -> None:
        self._subscribers: defaultdict[type, list[Callable[[Any], object]]] = defaultdict(list)
        self._listeners: list[Callable[[object], object]] = []
        self.waiting: deque[object] = deque()

    def subscribe[Event](self, kind: type[Event], subscriber: Callable[[Event], object]) -> None:
        self._subscribers[kind].append(subscriber)

    def listen(self, listener: Callable[[object], object]) -> None:
        """Hears events of every kind, each before its subscribers do."""
        self._listeners.append(listener)

    def stop_listening(self, listener: Callable[[object], object]) -> None:
        self._listeners.remove(listener)

    def publish(self, event: object) -> None:
        self.waiting.append(event)

    def deliver(self) -> None:
        """Also delivers whatever the subscribers publish in turn."""
        while self.waiting:
            event = self.waiting.popleft()
            for listener in self._listeners:
                listener(event)
            for subscriber in self._subscribers[type(event)]:
                subscriber(event)
