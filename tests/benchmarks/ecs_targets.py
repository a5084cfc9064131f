"""What the ECS is held to, judged from the times of one run."""

from typing import NamedTuple

PEERS = ("esper", "tcod-ecs", "microecs")
LARGE = 1_000  # the batch targets start here


class Target(NamedTuple):
    case: str
    ours: str
    rivals: tuple[str, ...]
    lead: float  # the fastest rival's time over ours must reach this
    wording: str

    def applies_to(self, count):
        return self.ours == "single" or count >= LARGE

    def ratio(self, times):
        """None if a rival did not run: beating the rest would prove nothing."""
        if not all(rival in times for rival in self.rivals):
            return None
        return min(times[rival] for rival in self.rivals) / times[self.ours]

    def verdict(self, times):
        if (ratio := self.ratio(times)) is None:
            return "not measured"
        return f"{ratio:.2f}x met" if ratio >= self.lead else f"{ratio:.2f}x MISSED"


TARGETS = (
    Target("move", "batch", ("esper", "tcod-ecs"), 1, "ahead of the 64-bit peers"),
    Target("move, 32-bit", "batch", ("microecs",), 1, "ahead of microecs"),
    Target("move", "batch", ("NumPy",), 1 / 1.5, "within 1.5x of NumPy (0.67x)"),
    Target("move with 2% churn", "batch", PEERS, 4, "4x the best peer"),
    Target("move with 2% churn", "batch", ("bitECS",), 1, "ahead of bitECS"),
    Target("spawn, destroy", "batch", PEERS, 4, "4x the best peer"),
    Target("add, remove", "batch", PEERS, 2, "2x the best peer"),
    Target("read by id", "batch", PEERS, 2, "2x the best peer"),
    *(
        Target(case, "single", ("tcod-ecs", "microecs"), 1, "singly, level with tcod-ecs, microecs")
        for case in ("move with 2% churn", "spawn, destroy", "add, remove", "read by id")
    ),
)
