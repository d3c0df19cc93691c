"""Two web processes on PostgreSQL. All 256 pads are in one tournament, and so wait for one lock."""

from collections.abc import Iterator

from benchmarks import load
from benchmarks.devices import Device
from benchmarks.events import drawn
from benchmarks.figures import Figure, duration
from benchmarks.load import Crowd
from benchmarks.server import serving

PADS, TAP_EVERY = 256, 5


def measure(quick: bool) -> Iterator[Figure]:
    tournament, seconds = drawn(2 * PADS), 10 if quick else 60
    with serving("--processes=2") as server:
        probes = Crowd([Device(server.port) for _ in range(PADS)], TAP_EVERY)
        load.run(max(seconds / 3, TAP_EVERY), probes)
        pads = load.pads_at(tournament, server.port, PADS, seconds // TAP_EVERY + 3)
        load.run(2 * TAP_EVERY, Crowd(pads, TAP_EVERY))  # the processes read each match once
        writes = Crowd(pads, TAP_EVERY)
        load.run(seconds, writes)
    load.require_all_stored(tournament, pads)
    yield Figure(
        "PostgreSQL, two web processes: 256 pads writing every 5 s",
        str(writes),
        f"256 devices asking only /healthz: p95 {duration(probes.p95)}",
        "p95 < 150 ms, no error",
        writes.p95 < 0.15 and not writes.errors,
    )
