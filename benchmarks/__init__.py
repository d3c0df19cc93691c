"""Tento's speed, each figure beside its target and a baseline from the same run. docs/performance.md has the method.

A row is a module with `measure(quick) -> Iterable[Figure]`. It runs in a process of its own, on a scratch database.
"""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.append(str(ROOT / "scripts"))  # for `services`
