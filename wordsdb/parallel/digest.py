"""A digest of the code that this process has loaded, to compare with a Dask worker's.

The sources are read when this is imported, since an upgrade may replace them under a live process.
"""

import hashlib
import sys
from pathlib import Path

# All that a task runs.
PACKAGES = ("basics", "game", "optimizer", "parallel", "prover", "solver")
_ROOT = Path(__file__).parents[1]


def loaded_digest() -> str | None:
    """None, for good, once modules have been imported after a change to the sources."""
    global _digest, _checked
    modules = {name for name in list(sys.modules) if name.startswith("wordsdb.")}
    if modules != _checked and _digest_of_files() != _digest:
        _digest = None
    _checked = modules
    return _digest


def _digest_of_files() -> str:
    paths = (path for package in PACKAGES for path in (_ROOT / package).rglob("*.py"))
    digest = hashlib.sha256()
    for name, path in sorted((path.relative_to(_ROOT).parts, path) for path in paths):
        if path.stem.isidentifier():  # not an editor's backup
            digest.update(repr(name).encode() + path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()


_digest: str | None = _digest_of_files()
_checked: set[str] = set()
