#!/usr/bin/env python3
"""Install what is needed, then run the benchmark. `--help` lists its rows."""

import subprocess
import sys

import environment


def main() -> int:
    environment.prepare("requirements.txt", "requirements-dev.txt")
    command = [str(environment.PYTHON), "-m", "benchmarks", *sys.argv[1:]]
    return subprocess.run(command, cwd=environment.ROOT).returncode


if __name__ == "__main__":
    sys.exit(main())
