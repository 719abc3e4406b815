"""From a path to the bytes of one list, through compression and archives, known by content."""

import io
import lzma
import os
import re
import sys
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from wordsdb.basics.errors import WordsDBError
from wordsdb.basics.files import open_input
from wordsdb.wordlists import limits
from wordsdb.wordlists.compression import DAMAGED, decompressed
from wordsdb.wordlists.hunspell_files import find_affix_file
from wordsdb.wordlists.notes import Notes, excerpt, listing

STANDARD_INPUT = "-"

_PACKED_SUFFIX = re.compile(r"\.(gz|bz2|xz|zip|tar|tgz)$", re.IGNORECASE)
_SUFFIX = re.compile(r"(?<=.)\.[a-z][a-z0-9]{0,6}$", re.IGNORECASE)
_LITTER = re.compile(r"(^|/)(__MACOSX/|\.[^./]|Thumbs\.db$|desktop\.ini$)")
_PAPERWORK = re.compile(
    r"(^|/)(read.?me|licen[cs]e|copying|copyright|change(s|log)|notes?|about|credits|authors)"
    r"(?![a-z])[^/]*$|\.(aff(\.gz|\.bz2|\.xz)?|docx?|html?|md|pdf|rtf|png|jpg)$",
    re.IGNORECASE,
)
_OFFICE_PARTS = {"[Content_Types].xml", "xl/workbook.xml", "content.xml", "Index/Document.iwa"}
_DAMAGED_PACKING = (zlib.error, lzma.LZMAError, tarfile.TarError, zipfile.BadZipFile)
_DAMAGE = (OSError, EOFError, ValueError, OverflowError, RuntimeError, *_DAMAGED_PACKING)


class Document(NamedTuple):
    """The unpacked content of one file. `sheet` is the chosen member, if no archive had it."""

    name: str
    data: bytes
    sheet: str | None
    affix_file: bytes | None


def default_name(source: str | Path) -> str:
    """The name that a file gives its dictionary: collins.txt.gz gives collins."""
    if source == STANDARD_INPUT:
        return "stdin"
    name = Path(source).name
    while _PACKED_SUFFIX.search(name, 1):
        name = _PACKED_SUFFIX.sub("", name)
    return re.sub(r"[^\w.-]+", "-", _SUFFIX.sub("", name).lower()).strip("-.") or "words"


def open_document(source: str | Path, member: str | None, notes: Notes) -> Document:
    data = _read(source)
    name = Path(source).name
    document = Document(name, data, member, find_affix_file(str(source), os.path.isfile, _read))
    for _ in range(limits.MAX_WRAPPINGS + 1):
        try:
            inner = _unwrap(document, notes)
        except _DAMAGE:
            raise WordsDBError(DAMAGED) from None
        if inner is None:
            return document
        document = inner
    raise WordsDBError(f"it is packed more than {limits.MAX_WRAPPINGS} times: unpack it first")


def is_paperwork(name: str) -> bool:
    """Whether a member or a sheet is named like the notes that come with a list."""
    return _PAPERWORK.search(name) is not None


def find_member(names: Sequence[str], wanted: str) -> str | None:
    """The one name that is meant: in full, or else in any case and without its folder."""
    if wanted in names:
        return wanted
    found = [name for name in names if f"/{name}".lower().endswith(f"/{wanted}".lower())]
    return found[0] if len(found) == 1 else None


def _read(source: str | Path) -> bytes:
    try:
        if source == STANDARD_INPUT:
            if sys.stdin is None:
                raise WordsDBError("it is closed: pipe a list in, or name a file")
            return limits.read_bounded(sys.stdin.buffer)
        path = Path(source)
        if path.is_dir():
            raise WordsDBError("it is a folder: name the files in it")
        limits.check_size(path.stat().st_size)
        with open_input(path) as stream:
            return limits.read_bounded(stream)
    except (OSError, ValueError) as error:
        if re.match(r"https?:[/\\]", str(source)):  # which Windows calls an invalid name
            raise WordsDBError("no such file: download it first") from None
        if isinstance(error, FileNotFoundError):
            raise WordsDBError("no such file: check the path") from None
        cause = getattr(error, "strerror", None) or error
        raise WordsDBError(f"it cannot be read ({cause}): check the path and its rights") from None


def _unwrap(document: Document, notes: Notes) -> Document | None:
    """What lies one layer further in; None for a list or an office file."""
    data = document.data
    if (inner := decompressed(data)) is not None:
        return document._replace(name=_PACKED_SUFFIX.sub("", document.name), data=inner)
    if data.startswith((b"PK\3\4", b"PK\5\6")):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            sizes = {i.filename: i.file_size for i in archive.infolist() if i.filename[-1:] != "/"}
            if sizes.keys() & _OFFICE_PARTS:
                return None
            return _member(sizes, archive.open, document.sheet, notes)
    if data[257:263] in (b"ustar\0", b"ustar ") and b"\0" in data[:257]:
        with tarfile.open(fileobj=io.BytesIO(data), mode="r:") as tar:
            sizes = {info.name: info.size for info in tar if info.isfile()}
            return _member(sizes, tar.extractfile, document.sheet, notes)
    return None


def _member(
    sizes: dict[str, int], opener: Callable[[str], Any], wanted: str | None, notes: Notes
) -> Document:
    def read(name: str) -> bytes:
        limits.check_size(sizes[name])
        with opener(name) as stream:
            return limits.read_bounded(stream)

    name, sheet = _choose(list(sizes), wanted, notes)
    return Document(name, read(name), sheet, find_affix_file(name, sizes.__contains__, read))


def _choose(names: list[str], wanted: str | None, notes: Notes) -> tuple[str, str | None]:
    """The member to read, and the choice that is left for what lies within it."""
    if wanted is not None and (found := find_member(names, wanted)):
        return found, None
    names = [name for name in names if not _LITTER.search(name)]
    if not names:
        raise WordsDBError("the archive holds no files: check that it is the right one")
    lists = [name for name in names if not is_paperwork(name)] or names
    holds_more = _PACKED_SUFFIX.search(lists[0]) or re.search(r"(?i)\.(xlsx?|ods)$", lists[0])
    if len(lists) > 1 or (wanted is not None and not holds_more):
        fault = "several files" if wanted is None else f"no single '{excerpt(wanted)}'"
        raise WordsDBError(f"the archive has {fault}: choose with `member` from {listing(names)}")
    for name in names:
        if name != lists[0] and ".aff" not in name.lower():
            notes.skip("other file in the archive", name)
    return lists[0], wanted
