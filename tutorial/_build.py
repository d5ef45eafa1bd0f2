"""Hatch build hook: puts templates, static files and compiled catalogs inside the wheel."""

import shutil
import tempfile
from pathlib import Path
from typing import Any

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BundleSite(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.compiled = Path(tempfile.mkdtemp())
        if version == "editable":  # A checkout is served from its own folders.
            return
        root = Path(self.root)
        for source in root.glob("locale/*/LC_MESSAGES/*.po"):
            target = self.compiled / source.relative_to(root / "locale").with_suffix(".mo")
            target.parent.mkdir(parents=True, exist_ok=True)
            with source.open("rb") as po, target.open("wb") as mo:
                write_mo(mo, read_po(po))
        build_data["force_include"].update(
            {
                str(self.compiled): "tutorial/locale",
                str(root / "templates"): "tutorial/templates",
                str(root / "static"): "tutorial/static",
            }
        )

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        shutil.rmtree(self.compiled)
