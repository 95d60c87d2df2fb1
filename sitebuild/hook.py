"""Hatchling's build hook: a wheel carries the site, ready built."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        sys.path[:0] = [str(Path(self.root, folder)) for folder in ("", "engine", "web")]
        from sitebuild.site import build_site
        from sitebuild.tools import install_npm_packages

        # Not dist/, where the wheel itself lands.
        self.folder = tempfile.TemporaryDirectory()
        install_npm_packages()
        build_site(Path(self.folder.name))
        build_data["force_include"][self.folder.name] = "ordeal_web/site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if version != "editable":
            self.folder.cleanup()
