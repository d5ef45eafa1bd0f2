from whitenoise.storage import CompressedManifestStaticFilesStorage


class HashedStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Also rewrites `import` lines, so that JavaScript modules can be cached for ever."""

    support_js_module_import_aggregation = True
