"""Which file last wrote each definition, so that a fault is laid at the right door."""

Entry = tuple[str, str]  # a kind and an id, such as ("hulls", "scout")


class Places:
    def __init__(self) -> None:
        self._written: dict[Entry, tuple[int, str]] = {}
        self._writes = 0

    def note(self, entry: Entry, label: str) -> None:
        self._writes += 1
        self._written[entry] = (self._writes, label)

    def of(self, kind: str, name: str) -> str:
        return self.latest((kind, name))

    def latest(self, *entries: Entry) -> str:
        """Of definitions that disagree, the last to be written is the one to mend."""
        kind, name = entry = max(entries, key=lambda each: self._written.get(each, (0, "")))
        _, label = self._written.get(entry, (0, f"{kind}.toml"))
        return f"{label}: {name}"
