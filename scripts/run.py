#!/usr/bin/env python3
"""Install Tento if need be, then run `tento ARGS`. With no ARGS it serves."""

import os
import signal
import subprocess
import sys

import environment


def main() -> int:
    environment.prepare("requirements.txt")
    command = [str(environment.PYTHON), "-P", "-m", "tento", *sys.argv[1:]]
    if sys.platform != "win32":
        os.execve(command[0], command, environment.variables())  # so that a signal for this process reaches Tento
    signal.signal(signal.SIGINT, lambda *_signal: None)  # Ctrl+C reaches Tento too: wait for it to stop
    return subprocess.run(command, env=environment.variables()).returncode


if __name__ == "__main__":
    sys.exit(main())
