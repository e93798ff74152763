"""Adds the compiled print templates to the wheel, so that no command has to compile them."""

from pathlib import Path
from runpy import run_path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompiledTemplates(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._folder = TemporaryDirectory()
        if version != "editable":  # a checkout reads the templates themselves
            jinja = run_path(f"{self.root}/generator/boardpress/layout/environment.py")
            jinja["compile_templates"](Path(self.root, "templates", "print"), Path(self._folder.name))
            target = f"boardpress/_data/templates/print/{jinja['COMPILED']}"
            build_data["force_include"][self._folder.name] = target

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._folder.cleanup()
