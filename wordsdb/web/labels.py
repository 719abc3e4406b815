"""What the page calls each of the API's arguments, in its forms and in messages."""

import re

from wordsdb import WordsDBError
from wordsdb.basics.errors import ARGUMENT

_LABELS = {
    "add_drop": "Add or drop letters",
    "all_chains": "Every chain",
    "all_ladders": "Every shortest ladder",
    "anagram_count": "Anagrams",
    "allow": "Words to allow",
    "avoid_list": "Also avoid those of",
    "bag": "Tile bag",
    "common": "Common words",
    "count": "Puzzles",
    "definition": "Definition contains",
    "end": "To",
    "extract": "Pattern to extract",
    "fold": "Game spelling",
    "force": "Take what there is",
    "grow": "Add a letter",
    "keep_capitalized": "Keep names",
    "limit": "Most rows",
    "max_length": "Longest",
    "max_words": "Most words",
    "member": "File or sheet within",
    "min_length": "Shortest",
    "min_longest": "A word as long as",
    "min_words": "Fewest words",
    "no_affixes": "Stems only",
    "other": "Compare with",
    "points": "Tile points",
    "replace": "Replace the older edition",
    "rude": "Allow rude words",
    "skip_capitalized": "Skip capitalised words",
    "start": "From",
    "start_length": "From length",
    "start_word": "From word",
    "theme": "Theme words",
    "themes": "Theme words",
    "unused_tiles": "Allow unused tiles",
}


def label(name: str) -> str:
    return _LABELS.get(name) or name.replace("_", " ").capitalize()


def sentence_for(error: WordsDBError) -> str:
    if error.kind == "no square":  # The page has no size to give: that follows the board's text.
        return "These tiles make no square; split the rows with /."
    return as_sentence(str(error))


def as_sentence(message: str, capital: bool = True) -> str:
    """An API's message for the page: "add `replace=True`" names the field by its label."""
    text = ARGUMENT.sub(_labelled, message)
    first_word = text.partition(" ")[0]
    if capital and first_word.isalpha():  # and no file's name
        text = text[0].upper() + text[1:]
    return text if text.endswith((".", "?")) else f"{text}."


def _labelled(argument: re.Match[str]) -> str:
    name, value = argument.groups()
    if value == "False":
        return f"“{label(f'no_{name}')}”"
    shown = "" if value in (None, "True") else " " + value.strip("'")
    return f"“{label(name)}”{shown}"
