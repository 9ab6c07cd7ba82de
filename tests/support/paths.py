"""Where the project and the tests' sample files are, and the command that runs Wending."""

import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
FILES = ROOT / "tests" / "support" / "files"


WENDING = [sys.executable, "-c", "from wending.cli import main; main()"]
