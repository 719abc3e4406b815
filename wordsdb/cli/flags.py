"""Rewords the API's messages for the command line: `min_length=3` becomes --min-length 3."""

import re
from typing import Any

from wordsdb.basics.errors import ARGUMENT

# Python's names for options that their commands' functions call something else.
_RENAMED = {"path": "db", "to": "output", "format": "form"}
# Options that a message may name to a command without them.
_ELSEWHERE = {
    "affixes",
    "column",
    "dice",
    "encoding",
    "extract",
    "fold",
    "force",
    "member",
    "write",
}

flags: dict[str, str] = {}  # of the command that is running, by argument


def learn_flags(command: Any) -> None:
    for parameter in command.params:
        long_flags = (flag for flag in parameter.opts if flag.startswith("--"))
        flags[parameter.name] = next(long_flags, parameter.name.upper())


def with_flags(message: str) -> str:
    return ARGUMENT.sub(_flag, message)


def _flag(argument: re.Match[str]) -> str:
    name, value = argument.groups()
    flag = flags.get(_RENAMED.get(name, name), f"--{name}" if name in _ELSEWHERE else None)
    if flag is None:
        return argument[0]  # perhaps the user's own text
    if value in (None, "True"):
        return flag
    if value == "False":
        return flag.replace("--", "--no-", 1)
    needs_no_quotes = re.fullmatch(r"'[\w-]+'", value)
    return f"{flag} {value[1:-1] if needs_no_quotes else value}"
