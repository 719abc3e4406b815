"""From a path to the bytes of one list, through compression and archives, known by content."""

import bz2
import gzip
import io
import lzma
import os
import re
import sys
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from typing import Any

from wordsdb.basics.errors import WordsDBError
from wordsdb.basics.files import open_input
from wordsdb.wordlists import limits
from wordsdb.wordlists.notes import Notes, excerpt, listing

STANDARD_INPUT = "-"

_COMPRESSIONS: dict[bytes, Callable[..., Any]] = {
    rb"\x1f\x8b": gzip.open,
    rb"BZh[1-9](1AY&SY|\x17rE8P)": bz2.open,
    rb"\xfd7zXZ\0": lzma.open,
}
_PACKED_SUFFIX = re.compile(r"\.(gz|bz2|xz|zip|tar|tgz)$", re.IGNORECASE)
_SUFFIX = re.compile(r"(?<=.)\.[a-z][a-z0-9]{0,6}$", re.IGNORECASE)
_LITTER = re.compile(r"(^|/)(__MACOSX/|\.[^./]|Thumbs\.db$|desktop\.ini$)")
_PAPERWORK = re.compile(
    r"(^|/)(read.?me|licen[cs]e|copying|copyright|change(s|log)|notes?|about|credits|authors)"
    r"(?![a-z])[^/]*$|\.(aff|docx?|html?|md|pdf|rtf|png|jpg)$",
    re.IGNORECASE,
)
_UNREAD_KINDS = {
    rb"%PDF-": "a PDF document: copy its words into a text file",
    rb"\{\\rtf": "an RTF document: save it as plain text",
    rb"7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd": "a 7z, RAR or Zstandard file: unpack it first",
    rb"SQLite format 3\0|(?s:.{8})DUCK.\0\0": "a database: export its words as CSV",
    rb"version https://git-lfs": "a Git LFS pointer: fetch the real file with `git lfs pull`",
}
_MARKUP = re.compile(rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|html|\?xml)")
_DAMAGE = (
    OSError,
    EOFError,
    ValueError,
    OverflowError,
    RuntimeError,
    zlib.error,
    lzma.LZMAError,
    tarfile.TarError,
    zipfile.BadZipFile,
)


@dataclass(frozen=True)
class Document:
    """The unpacked content of one file. `sheet` is the chosen member, if no archive had it."""

    name: str
    data: bytes
    sheet: str | None
    affix_file: bytes | None = None
    """The .aff beside a Hunspell .dic."""

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.name).suffix.lower()


def default_name(source: str | Path) -> str:
    """The name that a file gives its dictionary: collins.txt.gz gives collins."""
    if source == STANDARD_INPUT:
        return "stdin"
    name = Path(source).name
    while _PACKED_SUFFIX.search(name, 1):
        name = _PACKED_SUFFIX.sub("", name)
    return re.sub(r"[^\w.-]+", "-", _SUFFIX.sub("", name).lower()).strip("-.") or "words"


def open_document(source: str | Path, member: str | None, notes: Notes) -> Document:
    document = Document(Path(source).name, _read(source), member)
    if beside := next(filter(os.path.isfile, _affix_names(str(source))), None):
        try:
            document = replace(document, affix_file=open_document(beside, None, notes).data)
        except WordsDBError as error:
            raise WordsDBError(f"{excerpt(beside, 300)}: {error}") from None
    for _ in range(limits.MAX_WRAPPINGS + 1):
        try:
            inner = _unwrap(document, notes)
        except _DAMAGE:
            raise WordsDBError(
                "the archive is damaged, cut short or locked: get a new copy, or unpack it first"
            ) from None
        if inner is None:
            return document
        document = inner
    raise WordsDBError(
        f"it is packed more than the limit of {limits.MAX_WRAPPINGS} times: unpack it first"
    )


def is_workbook(data: bytes) -> bool:
    """Of a document: any other zip file has been unpacked."""
    return data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0"))


def _affix_names(name: str) -> list[str]:
    """What the .aff that goes with a .dic may be called; nothing for another file."""
    dic = re.fullmatch(r"(?is)(.*)\.dic(\.gz|\.bz2|\.xz|)", name)
    return [dic[1] + end for end in (".aff", ".AFF", f".aff{dic[2]}")] if dic else []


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
    except FileNotFoundError:
        remedy = "download it first" if re.match(r"https?:/", str(source)) else "check the path"
        raise WordsDBError(f"no such file: {remedy}") from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise WordsDBError(f"it cannot be read ({cause}): check the path and its rights") from None


def _unwrap(document: Document, notes: Notes) -> Document | None:
    """What lies one layer further in; None for a list or a workbook."""
    data = document.data
    for magic, opener in _COMPRESSIONS.items():
        if re.match(magic, data):
            with opener(io.BytesIO(data)) as stream:
                name = _PACKED_SUFFIX.sub("", document.name)
                return replace(document, name=name, data=limits.read_bounded(stream))
    if data.startswith((b"PK\3\4", b"PK\5\6")):
        return _from_zip(document, notes)
    if data[257:263] in (b"ustar\0", b"ustar ") and b"\0" in data[:257]:
        return _from_tar(document, notes)
    return None


def _from_zip(document: Document, notes: Notes) -> Document | None:
    with zipfile.ZipFile(io.BytesIO(document.data)) as archive:
        names = [name for name in archive.namelist() if not name.endswith("/")]
        is_open_document = {"mimetype", "content.xml"} <= set(names)
        if "xl/workbook.xml" in names or (
            is_open_document and b"spreadsheet" in document.data[:200]
        ):
            return None
        if "[Content_Types].xml" in names or is_open_document:
            raise WordsDBError("it is an office document: save it as .xlsx, CSV or plain text")
        sizes = {name: archive.getinfo(name).file_size for name in names}
        return _member(sizes, archive.open, document.sheet, notes)


def _from_tar(document: Document, notes: Notes) -> Document:
    with tarfile.open(fileobj=io.BytesIO(document.data), mode="r:") as archive:
        sizes = {info.name: info.size for info in archive if info.isfile()}
        return _member(sizes, archive.extractfile, document.sheet, notes)


def _member(
    sizes: dict[str, int], opener: Callable[[str], Any], wanted: str | None, notes: Notes
) -> Document:
    def read(name: str) -> bytes:
        limits.check_size(sizes[name])
        with opener(name) as stream:
            return limits.read_bounded(stream)

    name, sheet = _choose(list(sizes), wanted, notes)
    affix_file = next((read(other) for other in _affix_names(name) if other in sizes), None)
    return Document(name, read(name), sheet, affix_file)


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
    if len(names) > 1:
        notes.warn(f"took {excerpt(lists[0])} of its {len(names)} files; `member` chooses")
    return lists[0], wanted


def refuse_unread_kinds(document: Document, markup_too: bool) -> None:
    top = document.data[:1000]
    for magic, kind in _UNREAD_KINDS.items():
        if re.match(magic, top):
            raise WordsDBError(f"it is {kind}")
    if markup_too and _MARKUP.match(top):
        raise WordsDBError(
            "it is a web page or XML: get the plain text file, or take the text of each element "
            "with `extract='>([^<>]+)</'`"
        )
    if markup_too and document.suffix == ".aff":
        raise WordsDBError("it holds Hunspell's rules: name only the .dic file beside it")
