"""Times Farhelm's ECS against its peers, and judges it by its targets: `make bench-ecs`."""

import tempfile
from pathlib import Path

from tests.benchmarks import ecs_hosts as hosts
from tests.benchmarks.ecs_targets import PEERS, TARGETS

COUNTS = (100, 1_000, 10_000)
COLUMNS = ("batch", "single", "other", *PEERS, "NumPy", "bitECS")
LEGEND = """\
"batch" and "single" are Farhelm's two forms of each call. "other" is a third way to write the job:
on complex vectors for "move", by `select` for 26 archetypes, and with an object for "add, remove".
microecs has only 32-bit floats. bitECS runs on Node in both tables.
"""


def print_table(left, right, rows):
    """Takes the headings of the columns that are aligned left, then of those aligned right."""
    print(f"\n| {' | '.join([*left, *right])} |\n|{'---|' * len(left)}{'--:|' * len(right)}")
    for row in rows:
        print(f"| {' | '.join(row)} |")
    print(flush=True)


def report(place, run, node):
    times = {(case, count): row for case, count, row in run["rows"]}
    for case, count, microseconds in node["rows"]:
        times[case, count]["bitECS"] = microseconds
    print(f"{place}: {run['versions']}; bitECS on {node['versions']}. Microseconds, at best.")
    rows = [
        [case, f"{count:,}", *(f"{row[name]:,.1f}" if name in row else "" for name in COLUMNS)]
        for (case, count), row in times.items()
    ]
    print_table(["Case"], ["Entities", *COLUMNS], rows)

    print(f"{place}: the targets, as the fastest rival's time over Farhelm's.")
    rows = [
        [target.case, target.wording]
        + [target.verdict(times[target.case, n]) if target.applies_to(n) else "" for n in COUNTS]
        for target in TARGETS
    ]
    print_table(["Case", "Target"], [f"{count:,}" for count in COUNTS], rows)


def main():
    print(f"The peers: {', '.join([*hosts.PYTHON_PEERS, hosts.BITECS])}\n{LEGEND}", flush=True)
    with tempfile.TemporaryDirectory(prefix="farhelm-peers-") as temporary:
        scratch = Path(temporary)
        peers = scratch / "peers"
        hosts.install_peers(peers)
        node = hosts.on_node(scratch, COUNTS)
        report("Natively", hosts.natively(peers, COUNTS), node)
        report("In Chromium", hosts.in_the_browser(peers, COUNTS), node)


if __name__ == "__main__":
    main()
