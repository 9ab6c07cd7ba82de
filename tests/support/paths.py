"""Where the project and the tests' sample files are."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
FILES = ROOT / "tests" / "support" / "files"
