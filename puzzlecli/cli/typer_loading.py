"""Spares a run the half of Typer that it does not use, which is a tenth of a small job.

Commands are built from `typer.core`. Importing that would first run `typer/__init__.py`, which loads the decorators,
the completion scripts, and `subprocess`, `platform`, `shutil` and `uuid` for those.
"""

import sys
from importlib import import_module
from importlib.util import find_spec, module_from_spec


def import_typer_core() -> None:
    """The package's `__init__.py` then runs when one of its names is first used, as for help and completion."""
    spec = find_spec("typer")
    if "typer" in sys.modules or spec is None or (loader := spec.loader) is None:
        return
    typer = sys.modules["typer"] = module_from_spec(spec)
    import_module("typer.core")

    def from_whole_package(name: str) -> object:
        del vars(typer)["__getattr__"]
        loader.exec_module(typer)
        return getattr(typer, name)

    vars(typer)["__getattr__"] = from_whole_package
