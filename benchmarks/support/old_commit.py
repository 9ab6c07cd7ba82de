"""Commit 903bd07 as a baseline: installed from this repository's history, and timed in a process of its own.

The work to time is a script in `benchmarks/old_commit`, written for the code as it then was.
"""

import io
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from filelock import FileLock
from platformdirs import user_cache_path

COMMIT = "903bd07"
_BENCHMARKS = Path(__file__).parent.parent


def _source() -> ZipFile:
    asked = ["git", "-C", str(_BENCHMARKS.parent), "archive", "--format=zip", COMMIT]
    try:
        return ZipFile(io.BytesIO(subprocess.run(asked, capture_output=True, check=True).stdout))
    except (FileNotFoundError, subprocess.CalledProcessError):
        sys.exit(
            f"This benchmark runs commit {COMMIT} alongside, so it needs git and the repository's history. "
            "Run it in a clone. If that is a shallow one, run `git fetch --unshallow` first."
        )


def _install(folder: Path, python: Path) -> None:
    """Unpack the commit, and give it an environment with its own dependencies. Its browser code is not built."""
    source = _source()
    print(f"Installing commit {COMMIT} in {folder}, where it is kept for later runs.", flush=True)
    shutil.rmtree(folder, ignore_errors=True)
    source.extractall(folder)
    subprocess.run([sys.executable, "-m", "venv", folder / ".venv"], check=True)
    installing = [str(python), "-m", "pip", "install", "-qq", "--no-compile", str(folder), "psutil"]
    if subprocess.run(installing, env=os.environ | {"HATCH_BUILD_NO_HOOKS": "true"}, check=False).returncode:
        sys.exit(f"pip could not install commit {COMMIT}. Its reasons are above.")


def _installed() -> tuple[Path, Path]:
    """The commit's folder and its Python, which is the same version as ours."""
    folder = user_cache_path("wending-benchmarks", ensure_exists=True) / f"{COMMIT}-python{sys.version.split()[0]}"
    python, finished = folder / ".venv" / ("Scripts" if os.name == "nt" else "bin") / "python", folder / "installed"
    with FileLock(folder.parent / "installing.lock"):
        if not finished.exists():
            _install(folder, python)
            finished.touch()
    return folder, python


@contextmanager
def at_old_commit(script: str, *words: str) -> Iterator[Callable[[], float]]:
    """A timer for `least_of`: each call does a script's work once at the old commit, and gives the CPU time it took.

    The script's `prepared(folder, *words)` is a context manager that gives the work. It is handed an empty folder, and
    may import that commit's own `benchmarks`.
    """
    source, python = _installed()
    scripts = _BENCHMARKS / "old_commit"
    with (
        TemporaryDirectory() as folder,
        subprocess.Popen(
            [python, "-P", scripts / "timing.py", scripts / f"{script}.py", folder, *words],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": str(source), "WENDING_HOME": folder},
            encoding="utf-8",
        ) as process,
    ):

        def timer() -> float:
            assert process.stdin
            assert process.stdout
            print(file=process.stdin, flush=True)
            if not (seconds := process.stdout.readline()):
                sys.exit(f"The script {script}.py failed at commit {COMMIT}. Its reasons are above.")
            return float(seconds)

        yield timer
