"""How Jinja is set up for the print templates, and their compiling for the wheel and the app.

The wheel's build runs this file before Boardpress is installed, so it imports nothing of it.
"""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from jinja2 import Environment, FileSystemBytecodeCache, FileSystemLoader, ModuleLoader, StrictUndefined

COMPILED = "compiled"


def environment(folder: Path, finalize: Callable[[object], object] = str) -> Environment:
    """A release loads its compiled templates. A checkout caches them beside their source, as Python does."""
    found = Environment(
        loader=ModuleLoader(folder / COMPILED) if (folder / COMPILED).is_dir() else FileSystemLoader(folder),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        finalize=finalize,
    )
    with suppress(OSError):  # the folder may be read-only
        if isinstance(found.loader, FileSystemLoader):
            (folder / "__pycache__").mkdir(exist_ok=True)
            found.bytecode_cache = FileSystemBytecodeCache(str(folder / "__pycache__"))
    return found


def compile_templates(folder: Path, target: Path) -> None:
    """Writes a Python module for each template. They belong into the folder's COMPILED."""
    environment(folder).compile_templates(target, ["xml"], zip=None, ignore_errors=False)
