"""Every benchmark, each in a process of its own: `python -m benchmarks`. It fails if any misses its target."""

import subprocess
import sys

missed = []
for name in ("sight", "step", "tiles"):
    print(f"\n{name.capitalize()}", flush=True)
    if subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], check=False).returncode:
        missed.append(name)
sys.exit(f"Missed: {', '.join(missed)}." if missed else 0)
