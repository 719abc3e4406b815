"""Played words in a list, among players' names and lines that speak of the round."""

import re
from typing import NamedTuple

from wordsdb.basics.errors import WordsDBError
from wordsdb.basics.letters import LETTERS, has_letters
from wordsdb.game.left_out import COMMENT, HEADER, TITLE, LeftOut, letter_case, shown
from wordsdb.topics.rounds.played_words import DASH, Entry, words_in

_HEADING = re.compile(r"\s*([^:\t]*[^:\s])\s*:(?!\d\d)(.*)")
_DASHED_HEADING = re.compile(r"(?:\W|\d+[.)])*+([^\t,;]{1,60}?)(?:\s*[–—=]>?|\s+-+>?|-+(?!\S))(.*)")
_FURTHER_HEADING = re.compile(r"(?<=[^\W\d])[\s,;.]++(\w++)(:|\s[-–—])\s*+[^\W\d]")
_BEFORE_TOTAL = re.compile(r"(?<=[\s,;(])(?=(?:total|score) ?[:=] ?\d)", re.IGNORECASE)
_TOTAL_FIRST = re.compile(r"\W*(total|score|sum)\W+\d", re.IGNORECASE)
_LABELLED_FIGURE = re.compile(r"[^:\d]+[:=–—-] *\d")
_ROUND = re.compile(r"\W*(?:round|game|board)\W*(\d+)", re.IGNORECASE)
_FACTS = ("board", "grid", "game", "date", "time", "dictionary", "winner")
# A line or heading of only these words speaks of the round, and names nobody.
_ROUND_WORD = re.compile(
    r"round|(sub)?total|sum|score|bonus|found|played|(point|pt|word|letter|length)s?"
    r"|(three|four|five|sixe|seven|eight|nine)s|" + "|".join(_FACTS),
    re.IGNORECASE,
)
# Alone, one of these may be a name.
_QUALIFIER = re.compile(
    r"my|of|or|and|more|plus|final|long(er)?|short|one|two|three|four|five|six|seven|eight|nine",
    re.IGNORECASE,
)


class _Part(NamedTuple):
    """A player's name, or some words and figures."""

    number: int
    text: str
    is_name: bool = False


def list_entries(lines: list[str], left_out: LeftOut) -> tuple[list[Entry], list[str]]:
    """The entries, and the lines with those emptied from which nothing was taken."""
    parts = _without_titles(_without_headers(_parts(lines, left_out), left_out), left_out)
    plain = [part.text for part in parts if not (part.is_name or is_about_round(part.text))]
    styles = set(map(_style, plain))
    has_bare_words = any(text.islower() and not re.search("[:=–—-]", text) for text in plain)
    entries: list[Entry] = []
    figures: list[int] = []  # of the player's words so far
    for at, (number, text, is_name) in enumerate(parts):
        is_last = at + 1 == len(parts) or parts[at + 1].is_name
        if is_name:
            entries.append((number, text, None))
            figures = []
        elif _is_summary(parts[at], styles, figures if is_last else None):
            left_out.add("total or heading", number, text)
        elif has_bare_words and _LABELLED_FIGURE.match(text) and text[0].isupper():
            raise _in_doubt(parts[at], "a player, a total or a word", "remove its figure")
        else:
            words = words_in(re.sub("[:–—]", " ", text)) or LETTERS.findall(text)
            entries += [(number, None, word) for word in words]
            figures += _figures(text)[-1:]
    _refuse_second_round(left_out)
    taken = {number for number, _, _ in entries}
    return entries, [line if at in taken else "" for at, line in enumerate(lines, 1)]


def _parts(lines: list[str], left_out: LeftOut) -> list[_Part]:
    parts = []
    for number, line in enumerate(lines, 1):
        if comment := re.search(r"(^|\s)#.*", line):
            left_out.add(COMMENT, number, comment[0])
            line = line[: comment.start()]
        while (heading := _heading(line)) and _has_only_round_words(heading[1]):
            is_fact = heading[1].lower() in _FACTS and heading.re is _HEADING
            left_out.add("heading", number, line if is_fact else heading[1])
            line = "" if is_fact else heading[2]
        if heading:
            name = re.sub(r"^\d+[.)] ", "", heading[1]).strip("\"'*-,; ")
            if re.match(r"\d+\+?[ -]", name):
                raise _in_doubt(_Part(number, name), "a player or a heading", "remove its number")
            parts.append(_Part(number, name, is_name=True))
            line = heading[2]
            for further, sign in _FURTHER_HEADING.findall(line):
                if sign == ":" or further[0].isupper():
                    raise WordsDBError(
                        f"line {number} may also name {further[:40]}; give each player a line"
                    )
        texts = [line] if is_about_round(line) else _BEFORE_TOTAL.split(line)
        parts += [_Part(number, text.strip()) for text in texts if has_letters(text)]
    return parts


def _heading(line: str) -> re.Match[str] | None:
    """`ann: cat`, `Ann - cat` and `ann:` name a player; `cat: 1` gives points, `1: cat` a place."""
    heading = _HEADING.fullmatch(line) or _DASHED_HEADING.fullmatch(line)
    if not heading or not has_letters(heading[1]) or _TOTAL_FIRST.match(line):
        return None
    if heading.re is _DASHED_HEADING and DASH.search(heading[2]) and not heading[1].istitle():
        return None  # cat - dog - emu
    return heading if words_in(heading[2]) or not re.search(r"\d", heading[2]) else None


def _has_only_round_words(text: str) -> bool:
    words = [word for word in LETTERS.findall(text) if not _QUALIFIER.fullmatch(word)]
    return bool(words) and all(map(_ROUND_WORD.fullmatch, words))


def is_about_round(text: str) -> bool:
    """As `Total: 12` and `4-letter words` are."""
    return bool(re.search(r"\d|-letter", text)) and _has_only_round_words(text)


def _style(text: str) -> tuple[object, ...]:
    figures = bool(re.match(r"\W*\d", text)), bool(re.search(r"[^\W\d_]\W*+\d", text))
    return letter_case(text), figures, bool(re.search(r"\D[:=]", text))


def _figures(text: str) -> list[int]:
    return [int(digits) for digits in re.findall(r"\d{1,9}", text)]


def _is_summary(part: _Part, styles: set[tuple[object, ...]], above: list[int] | None) -> bool:
    """`total 2` may be a word and its points. `above` has a player's others, if it ends them."""
    if not is_about_round(part.text):
        return False
    if styles and _style(part.text) not in styles:
        return True
    if not above or not _TOTAL_FIRST.match(part.text):
        return "-letter" in part.text
    if _figures(part.text)[:1] == [sum(above)]:
        return True
    if "total" in part.text.lower():
        raise _in_doubt(part, "a word or the total", "remove its figure")
    return False


def _without_headers(parts: list[_Part], left_out: LeftOut) -> list[_Part]:
    """Where each word has a line and a figure, several words without one name the columns."""
    texts = [part for part in parts if not (part.is_name or is_about_round(part.text))]
    scored = [part for part in texts if _figures(part.text)]
    if not scored or any(len(words_in(part.text)) > 1 for part in scored):
        return parts
    wide = [part for part in texts if len(words_in(part.text)) > 1]
    headers = {part for part in wide if _has_only_round_words(part.text)}
    for number, text, _ in sorted(headers):
        left_out.add(HEADER, number, text)
    return [part for part in parts if part not in headers]


def _without_titles(parts: list[_Part], left_out: LeftOut) -> list[_Part]:
    """Titles have capitals as the words do not, and stand above a name or a column of words."""
    first_name = next((at for at, part in enumerate(parts) if part.is_name), None)
    end = 1 if first_name is None else first_name
    below = [p.text for p in parts[end:] if not (p.is_name or is_about_round(p.text))]
    usual = {"lower", *map(letter_case, below)}
    if not below or any(letter_case(part.text) in usual for part in parts[:end]):
        return parts
    if first_name is None:
        words = words_in(parts[0].text)
        has_figure = bool(_figures(parts[0].text)) and not _figures("".join(below))
        if (len(words) < 2 and not has_figure) or any(len(words_in(text)) > 1 for text in below):
            return parts
        if not (has_figure or any(map(_ROUND_WORD.fullmatch, words))):
            raise _in_doubt(parts[0], "a title, or words", "write it like the other words")
    for number, text, _ in parts[:end]:
        left_out.add(TITLE, number, text)
    return parts[end:]


def _refuse_second_round(left_out: LeftOut) -> None:
    """Another round was played on another board."""
    lines = (line for reason, some in left_out.lines.items() if reason != COMMENT for line in some)
    rounds = sorted((line.number, found[1]) for line in lines if (found := _ROUND.match(line.text)))
    for number, name in rounds:
        if name != rounds[0][1]:
            raise WordsDBError(f"line {number} starts another round; give each round its own file")


def _in_doubt(part: _Part, choices: str, remedy: str) -> WordsDBError:
    return WordsDBError(
        f"line {part.number}: {shown(part.text)} may be {choices}; "
        f"{remedy}, or start the line with # to leave it out"
    )
