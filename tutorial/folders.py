"""Where the site's own files are, and where it keeps what it stores."""

import os
import re
import secrets
import tempfile
from pathlib import Path

from platformdirs import user_data_path

PACKAGE = Path(__file__).resolve().parent

#: A wheel holds templates, static files and catalogs in the package; a checkout, beside it.
IS_CHECKOUT = not (PACKAGE / "templates").is_dir()
SITE = PACKAGE.parent if IS_CHECKOUT else PACKAGE
LOCALE = SITE / "locale"

_SOUND_KEY = re.compile(rb"[ -~]+")


class StartUpError(Exception):
    """The site cannot start. The message is one line that says what to do."""


def data_folder() -> Path:
    chosen = os.environ.get("TAVOLA_DATA_DIR")
    folder = (Path(chosen).expanduser() if chosen else user_data_path("tavola", False)).absolute()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise StartUpError(
            f"Cannot write to the data folder {folder} ({error.strerror}). "
            "Set TAVOLA_DATA_DIR to a folder you can write to."
        ) from error
    return folder


def secret_key(folder: Path) -> str:
    """The key kept in the data folder, readable by its owner alone.

    Nothing stored depends on it, so one that is missing or damaged is simply made anew.
    """
    path = folder / "secret-key"
    try:
        if not path.exists() or not _SOUND_KEY.fullmatch(path.read_bytes().strip()):
            write_atomically(path, secrets.token_urlsafe(50).encode())
        return path.read_text().strip()
    except OSError as error:
        raise StartUpError(f"Cannot use the key file {path} ({error.strerror}).") from error


def write_atomically(path: Path, content: bytes, mode: int = 0o600) -> None:
    """Another process that is starting at the same time never sees half a file."""
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as draft:
        draft.write(content)
    Path(draft.name).chmod(mode)
    Path(draft.name).replace(path)
