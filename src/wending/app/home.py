"""The user's own folder, for their campaigns, keys and backups."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    return Path(os.environ.get("WENDING_HOME") or user_data_path("Wending", appauthor=False))
