"""A real `tento serve` on loopback, on this process's database."""

import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import psutil

import services
from benchmarks import ROOT
from benchmarks.devices import Device


@dataclass
class Server:
    port: int
    process: psutil.Process
    peak_memory: int = 0  # resident bytes, with its child processes

    def cpu(self) -> float:
        """Seconds so far."""
        return sum(sum(member.cpu_times()[:2]) for member in [self.process, *self.process.children()])

    def watch(self, stopped: threading.Event) -> None:
        while not stopped.wait(0.5):
            with suppress(psutil.NoSuchProcess):
                family = [self.process, *self.process.children(recursive=True)]
                self.peak_memory = max(self.peak_memory, sum(member.memory_info().rss for member in family))


@contextmanager
def serving(*options: str) -> Iterator[Server]:
    port, stopped = services.free_port(), threading.Event()
    address = [f"--host={services.LOOPBACK}", f"--port={port}"]
    command = [sys.executable, "-m", "tento", "serve", "--no-browser", *address, *options]
    with subprocess.Popen(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL) as process:
        try:
            services.wait_for_port(port, process)
            for _ in range(8):  # each process loads Tento on its first request
                with Device(port, patience=services.PATIENCE) as device:
                    device.ask("/healthz")
            server = Server(port, psutil.Process(process.pid))
            threading.Thread(target=server.watch, args=[stopped], daemon=True).start()
            yield server
        finally:
            stopped.set()
            process.terminate()
