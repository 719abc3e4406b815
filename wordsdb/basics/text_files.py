"""From bytes to text, for word lists, boards, games, dice and played words alike."""

from pathlib import Path

from wordsdb.basics.errors import WordsDBError
from wordsdb.basics.file_kinds import refuse_other_kinds
from wordsdb.basics.files import open_input

MAX_SMALL_FILE = 16 << 20
_END_OF_FILE = "\x1a"  # as DOS programs write it
# What people really save. With more to choose from, chardet misreads more short lists.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257"),
    *("iso8859-2", "iso8859-7", "iso8859-9", "cp932", "gb18030", "cp949"),
)


def encoding_of(data: bytes) -> str | None:
    """The encoding of a file or of its first block; None if it is not text."""
    import chardet

    data = data.removesuffix(_END_OF_FILE.encode())
    return chardet.detect(
        data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS, compat_names=False
    )["encoding"]


def decode(data: bytes, encoding: str, remedy: str) -> str:
    """The text, with every kind of line end as a line feed."""
    try:
        text = data.decode(encoding)
    except UnicodeError as error:
        before = data[: getattr(error, "start", 0)]
        line = max(before.count(b"\n"), before.count(b"\r")) + 1
        raise WordsDBError(f"line {line:,} is not valid {encoding}: {remedy}") from None
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text.removeprefix("\ufeff").removesuffix(_END_OF_FILE)


def decode_small_text(data: bytes, name: str) -> str:
    if len(data) > MAX_SMALL_FILE:
        raise WordsDBError(f"{name} is over {MAX_SMALL_FILE >> 20} MB; is it the right file?")
    remedy = "save it as a text file in UTF-8"
    try:
        refuse_other_kinds(data, name)
        if (encoding := encoding_of(data)) is None:
            raise WordsDBError(f"it is not text: {remedy}")
        return decode(data, encoding, remedy)
    except WordsDBError as error:
        raise error.reworded(f"{name}: {error}") from None


def read_small_text(path: Path) -> str:
    return decode_small_text(read_small_bytes(path), str(path))


def read_small_bytes(path: Path) -> bytes:
    """A byte more than is allowed, if the file has it."""
    try:
        with open_input(path) as file:
            return file.read(MAX_SMALL_FILE + 1)
    except OSError as error:
        raise cannot_read(path, error) from None


def cannot_read(path: Path, error: OSError) -> WordsDBError:
    return WordsDBError(f"cannot read {path}: {error.strerror}; check the path")
