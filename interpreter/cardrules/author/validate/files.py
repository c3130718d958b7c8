"""Finds the files to validate."""

import os
from collections.abc import Iterable
from pathlib import Path

from cardrules_dsl.diagnostics import RuleError, usage_error
from cardrules_dsl.read.library import signs_of_rules
from cardrules_dsl.read.text_files import read_source

from ..scenarios.starting import is_scenario_file
from ..scenarios.suites import yaml_files_in


def references_in(arguments: Iterable[str]) -> list[str]:
    """Each folder gives way to the rule and scenario files in it and below it."""
    references = []
    for argument in arguments:
        if not os.path.isdir(argument):
            references.append(argument)
        elif found := [str(path) for path in yaml_files_in(argument) if _is_ours(path)]:
            references += found
        else:
            raise usage_error("unknown-file", f"There are no rule files in the folder '{argument}'.")
    return [*dict.fromkeys(references)]


def _is_ours(path: Path) -> bool:
    """A folder may hold other programs' YAML too."""
    try:
        return is_scenario_file(path) or any(signs_of_rules(read_source(path).text))
    except RuleError:
        return True
