"""Faults that the user can fix."""


class WordsDBError(Exception):
    """Something could not be done. The message is one line with the cause and the remedy."""


class UsageError(WordsDBError):
    """Arguments that make no sense, alone or together."""
