"""`python -m benchmarks [NAME ...]` runs those named, or all, each in its own process. It fails if any misses."""

import os
import subprocess
import sys
from tempfile import TemporaryDirectory

from benchmarks.support.measure import peak_megabytes

NAMES = (
    "move",
    "club",
    "amending",
    "forecast",
    "routes",
    "opening",
    "memory",
    "recap",
    "phone",
    "panning",
    "sight",
    "step",
    "lamps",
    "flood",
    "largest",
    "tables",
    "regions",
    "living",
)

if unknown := [name for name in sys.argv[1:] if name not in NAMES]:
    sys.exit(f"There is no benchmark {unknown[0]}. Choose from: {', '.join(NAMES)}.")
missed = []
for name in sys.argv[1:] or NAMES:
    print(f"\n{name.capitalize()}", flush=True)
    with (
        TemporaryDirectory() as home,  # For the backups of its campaigns.
        subprocess.Popen(
            [sys.executable, "-m", f"benchmarks.{name}"], env=os.environ | {"WENDING_HOME": home}
        ) as process,
        peak_megabytes(process.pid) as peak,
    ):
        if process.wait():
            missed.append(name)
    print(f"Peak memory of the whole benchmark, with its baselines and servers: {peak.result():,.0f} MB")
sys.exit(f"Missed: {', '.join(missed)}." if missed else 0)
