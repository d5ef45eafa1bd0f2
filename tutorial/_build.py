"""Hatch build hook: puts templates, static files and compiled catalogs inside the wheel."""

import runpy
import shutil
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BundleSite(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.compiled = Path(tempfile.mkdtemp())
        if version == "editable":  # A checkout is served from its own folders.
            return
        root = Path(self.root)
        compiled = runpy.run_path(str(root / "tutorial/i18n/files.py"))["compiled"]
        for source in root.glob("locale/*/LC_MESSAGES/*.po"):
            target = self.compiled / source.relative_to(root / "locale").with_suffix(".mo")
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(compiled(source))
        build_data["force_include"].update(
            {
                str(self.compiled): "tutorial/locale",
                str(root / "templates"): "tutorial/templates",
                str(root / "static"): "tutorial/static",
            }
        )

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        shutil.rmtree(self.compiled)
