"""From bytes to text. Unicode is recognised; of the old encodings, only the Western is guessed."""

import codecs
import re

from wordsdb.basics.errors import WordsDBError
from wordsdb.wordlists.notes import Notes, excerpt, listing

# UTF-32 comes first, because its mark begins with that of UTF-16.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_OTHER_ENCODINGS = ["cp1250", "iso8859-2", "cp1251", "koi8-r", "cp1253", "cp1254", "mac-roman"]
_HEAD = 2**16
_CONTROL = re.compile(r"[\0-\x08\x0e-\x19\x1c-\x1f]")
_ACCENTED_WORD = re.compile(r"(?<![A-Za-z])[A-Za-z]*+[^\0-\x7f][^\0-@\[-`{-\x7f]*")
# What Cyrillic, Greek, Central European, DOS and Mac letters look like if read as Windows-1252.
_NOT_WESTERN = re.compile(
    r"[À-ÿ]{4}|\ufffd|[a-zà-ÿ][³¹¿±¶¼¾£¥¤¢‚ƒ„‡ˆŽŸ][a-zà-ÿ]|[a-z][¿±¶¼ŽŸ‚]|(?m:^[³¿¶¼‚][a-z]+$)"
)


def decode(data: bytes, encoding: str | None, notes: Notes) -> str:
    """The text of a file, with every kind of line end turned into a line feed."""
    encoding = encoding or _unicode_encoding(data)
    text = _decode_as(data, encoding) if encoding else _decode_bytes(data, notes)
    if _is_binary(text[:_HEAD]):
        raise WordsDBError("it is not text: give a text file, a table, or `encoding` if it is one")
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text.removeprefix("\ufeff").removesuffix("\x1a")


def _unicode_encoding(data: bytes) -> str | None:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return encoding
    head = data[:_HEAD]
    if not _CONTROL.search(head.decode("latin-1")):
        return None
    best = max(["utf-16-le", "utf-16-be"], key=lambda encoding: _utf16_fit(head, encoding))
    return best if _utf16_fit(head, best) > 0.5 else None


def _utf16_fit(head: bytes, encoding: str) -> float:
    """How well bytes without a mark read as UTF-16, from 0 to 1."""
    text = head.decode(encoding, "ignore")
    if not text or _CONTROL.search(text):
        return 0.0
    alphabetic = sum(char < "\u0800" for char in text) / len(text)
    # In other scripts the line ends tell: in UTF-16, nearly each comes with a zero byte.
    ends = text.count("\n")
    return max(alphabetic, 0.6 if ends > 1 and ends > 0.8 * head.count(b"\n") else 0.0)


def _is_binary(head: str) -> bool:
    return len(_CONTROL.findall(head.rstrip("\0"))) > max(2, len(head) // 50)


def _decode_as(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeError as error:
        before = data[: getattr(error, "start", 0)]
        line = max(before.count(b"\n"), before.count(b"\r")) + 1
        raise WordsDBError(
            f"line {line:,} is not valid {encoding.removesuffix('-sig')}: "
            "fix that line, or name the file's encoding with `encoding`"
        ) from None


def _decode_bytes(data: bytes, notes: Notes) -> str:
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        pass
    if _is_binary(head := data[:_HEAD].decode("latin-1")):
        return head
    if _is_damaged_utf8(data):
        return _decode_as(data, "utf-8")
    text = data.decode("cp1252", "replace")
    examples = _accented_words(text)
    foreign = sum(bool(_NOT_WESTERN.search(word)) for word in examples)
    if foreign * 50 > len(examples) or "\ufffd" in text:
        raise WordsDBError(f"it is neither Unicode nor Western text: {_suggestion(examples)}")
    notes.warn(
        f"it is not UTF-8 and was read as Windows-1252, which gives {listing(examples[:3])}; "
        "if that is wrong, use `encoding`"
    )
    return text


def _is_damaged_utf8(data: bytes) -> bool:
    """Old encodings seldom form valid UTF-8 by chance, so a fair share of it means a mixture."""
    text = data.decode("utf-8", "replace")
    invalid = text.count("\ufffd")
    valid = len(text) - len(text.encode("ascii", "ignore")) - invalid
    return valid * 2 >= invalid


def _accented_words(text: str) -> list[str]:
    """Some words with other letters than A to Z, from all through the text."""
    step = max(_HEAD, len(text) // 16)
    pieces = (text[start : start + _HEAD] for start in range(0, len(text), step))
    return [word for piece in pieces for word in _ACCENTED_WORD.findall(piece)]


def _suggestion(examples: list[str]) -> str:
    from charset_normalizer import from_bytes

    words = [word.encode("cp1252", "ignore") for word in examples]
    sample = b" ".join(words[:: max(1, len(words) // 2000)])[:_HEAD]
    guess = from_bytes(sample, cp_isolation=_OTHER_ENCODINGS).best()
    advice = f"name its encoding with `encoding`, such as {', '.join(_OTHER_ENCODINGS)}"
    if guess is None:
        return advice
    return f"{advice} ({guess.encoding} gives '{excerpt(str(guess), 30)}')"
