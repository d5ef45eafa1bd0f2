"""How static files are made ready to serve."""

from collections.abc import Collection, Iterator
from pathlib import Path

from rcssmin import cssmin
from rjsmin import jsmin
from whitenoise.storage import CompressedManifestStaticFilesStorage

#: By folder, so that only the site's own files are touched.
_MINIFIERS = {"css": cssmin, "js": jsmin}


class HashedStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Also rewrites `import` lines, so that JavaScript modules can be cached for ever."""

    support_js_module_import_aggregation = True

    def compress_files(self, paths: Collection[str]) -> Iterator[tuple[str, str]]:
        """Comments and spaces go first: they would be a tenth of what a first visit downloads."""
        for name in paths:
            if minify := _MINIFIERS.get(Path(name).parts[0]):
                file = Path(self.path(name))
                file.write_text(minify(file.read_text(encoding="utf-8")), encoding="utf-8")
        yield from super().compress_files(paths)
