"""The author's files that some rules are made of, to take them elsewhere."""

import os
from pathlib import Path

from cardrules_dsl.diagnostics import usage_error
from cardrules_dsl.read.carrying import carried_files

from ..author.scenarios.starting import scenarios_beside
from ..engine.rules import BUNDLED_FOLDERS, Rules


def side_files(rules: Rules) -> list[Path]:
    """The pictures. Card lists are among the files that were merged."""
    return [picture.path for file in rules.merged.files for picture in file.pictures.values() if picture.path]


def own_files(rules: Rules, with_scenarios: bool = False) -> tuple[Path, dict[str, bytes]]:
    """The deepest folder that holds them all, and the files by their names in it. Bundled files are left out."""
    files = list(rules.merged.files)
    for file in files:  # an overlay names every game that it fits, not only the one that is played
        files += [linked for linked in file.links.values() if linked not in files]
    beside = (scenarios_beside(file) for file in files if with_scenarios and not (file.bundled or file.is_card_list))
    try:
        carried = carried_files(files) | {path: path.read_bytes() for path in beside if path}
        whole = {Path(os.path.abspath(path)): data for path, data in carried.items()}
        top = Path(os.path.commonpath([path.parent for path in whole])) if whole else BUNDLED_FOLDERS[0]
        return top, {path.relative_to(top).as_posix(): data for path, data in whole.items()}
    except ValueError:
        raise usage_error("bad-path", "The files of these rules lie on different drives.") from None
    except OSError as error:
        raise usage_error("unreadable", f"Cannot read {error.filename}: {error.strerror}.") from None
