"""Rebuilds levels.txt.gz and avoid.txt.gz. CREDITS.md says how to get the two sources."""

import argparse
import gzip
import re
import tomllib
from collections.abc import Iterable
from pathlib import Path

HERE = Path(__file__).parent
ENABLE_LEVEL = 80  # at which SCOWL takes in ENABLE
COMMON_LEVEL = 35


def scowl_levels(folder: Path, spellings: Iterable[str]) -> dict[str, int]:
    """Each word's lowest level. The files are named like english-words.35."""
    files = [path for spelling in spellings for path in folder.glob(f"{spelling}-words.*")]
    if not files:
        raise SystemExit(f"{folder} has no english-words.*; name SCOWL's folder of word lists")
    files.sort(key=lambda path: path.suffix, reverse=True)
    return {
        word: int(path.suffix[1:]) for path in files for word in path.read_text("utf-8").split()
    }


def top_rated(cuss: Path) -> set[str]:
    return set(re.findall(r"^  ([a-z]+): 2,?$", cuss.read_text("utf-8"), re.MULTILINE))


def inflections(word: str) -> set[str]:
    """The regular plural, past and present participle, whether or not they exist."""
    if re.search("[^aeiou]y$", word):
        return {f"{word[:-1]}ies", f"{word[:-1]}ied", f"{word}ing"}
    plural = f"{word}es" if re.search("(s|x|z|ch|sh)$", word) else f"{word}s"
    doubles = re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", word)
    stem = word + word[-1] if doubles else word.removesuffix("e")
    return {plural, f"{stem}ed", f"{stem}ing"} | ({f"{word}es"} if word.endswith("o") else set())


def words_to_avoid(rated: set[str], known: set[str], common: list[str]) -> list[str]:
    review = tomllib.loads((HERE / "avoid_review.toml").read_text("utf-8"))
    harmless = set(review["harmless"].split())
    offensive = set(review["offensive"].split())
    # Nobody reads anything into a string that is no word, if it is short or part of a common one.
    text = " ".join(common)
    coined = {w for w in rated - known if len(w) > 3 and w not in text and w[::-1] not in text}
    words = {word for word in rated & known if len(word) > 2} | coined
    words = words - harmless | offensive
    inflected = {form for word in words for form in inflections(word)} & known
    return sorted(words | inflected - harmless)


def write(path: Path, lines: Iterable[object]) -> None:
    path.write_bytes(gzip.compress("".join(f"{line}\n" for line in lines).encode(), mtime=0))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scowl", type=Path, help="the folder with english-words.10 and the rest")
    parser.add_argument("cuss", type=Path, help="the package's index.js")
    sources = parser.parse_args()
    enable = gzip.decompress((HERE / "enable1.txt.gz").read_bytes()).decode().split()
    levels = scowl_levels(sources.scowl, ("english", "american"))
    write(HERE / "levels.txt.gz", (min(levels.get(w, ENABLE_LEVEL), ENABLE_LEVEL) for w in enable))
    spelled = scowl_levels(sources.scowl, ("english", "american", "british", "variant_?"))
    known = {*enable, *(word for word, level in spelled.items() if level <= ENABLE_LEVEL)}
    common = [word for word, level in levels.items() if level <= COMMON_LEVEL]
    write(HERE / "avoid.txt.gz", words_to_avoid(top_rated(sources.cuss), known, common))


if __name__ == "__main__":
    main()
