"""`timing.py SCRIPT FOLDER [WORD ...]` does a script's work once for each line of input, and prints its CPU time.

This folder runs only under the old commit's Python: see `benchmarks/support/old_commit.py`.
"""

import runpy
import sys
from pathlib import Path
from time import process_time

script, folder, *words = sys.argv[1:]
with runpy.run_path(script)["prepared"](Path(folder), *words) as work:
    for _ in sys.stdin:
        began = process_time()
        work()
        print(process_time() - began, flush=True)
