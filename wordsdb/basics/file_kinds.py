"""What a file that is no plain text seems to be, so that a refusal can say so."""

import re
from pathlib import Path

from wordsdb.basics.errors import WordsDBError

COMPILED = "a compiled lexicon: export its words as text from the program that uses it"
_DOCUMENT = "a word processor's document: save it as plain text"
_SIGNATURES = {
    rb"%PDF-": "a PDF document: copy its text into a plain text file",
    rb"\{\\rtf": "an RTF document: save it as plain text",
    rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP|....ftyp(hei|mif|avi)": (
        "a picture: type what it shows into a text file"
    ),
    rb"ID3[\2-\4]|OggS\0|fLaC\0|RIFF....(WAVE|AVI )|\0...ftyp": (
        "a recording: check that it is the right file"
    ),
    rb"\x7fELF|MZ\x90\0|\xcf\xfa\xed\xfe": "a program: check that it is the right file",
    rb"7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd": "a 7z, RAR or Zstandard archive: unpack it first",
    rb"SQLite format 3\0|.{8}DUCK.\0\0": "a database: export its words as CSV",
    rb"version https://git-lfs": "a Git LFS pointer: fetch the real file with `git lfs pull`",
}
# Office files are zip or OLE containers, which the names of their parts tell apart.
_CONTAINERS = (b"PK\3\4", b"\xd0\xcf\x11\xe0")
_PARTS = {
    b"word/document.xml": _DOCUMENT,
    b"opendocument.text": _DOCUMENT,
    "WordDocument".encode("utf-16-le"): _DOCUMENT,
    b"ppt/presentation.xml": "a presentation: copy its text into a plain text file",
    b"opendocument.presentation": "a presentation: copy its text into a plain text file",
    b"Index/Document.iwa": "a Pages or Numbers document: export it as plain text or CSV",
}
_COMPILED_SUFFIXES = {".kwg", ".kbwg", ".kad", ".dawg", ".gaddag", ".dwg", ".rws", ".spl", ".bdic"}


def refuse_other_kinds(data: bytes, name: str) -> None:
    """Stops at a file that is known, by its content or its name, to be of a kind not read."""
    kinds = [kind for start, kind in _SIGNATURES.items() if re.match(start, data, re.DOTALL)]
    if data.startswith(_CONTAINERS):
        kinds += [kind for part, kind in _PARTS.items() if part in data]
    if Path(name).suffix.lower() in _COMPILED_SUFFIXES:
        kinds.append(COMPILED)
    if kinds:
        raise WordsDBError(f"it seems to be {kinds[0]}")
