"""Where tables keep their saved games."""

import os
from pathlib import Path

import click


def data_folder() -> Path:
    return Path(os.environ.get("CARDRULES_HOME") or click.get_app_dir("cardrules"))


def games_folder() -> Path:
    """For the terminal's games."""
    return data_folder() / "games"


def tables_folder() -> Path:
    """For the browser's games."""
    return data_folder() / "tables"
