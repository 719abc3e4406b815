"""Reading word lists as people hold them."""

from wordsdb.wordlists.builtin import builtin_words
from wordsdb.wordlists.model import ImportReport, ReadOptions, WordList
from wordsdb.wordlists.reader import read_word_lists, word_list_from
from wordsdb.wordlists.sources import default_name

__all__ = [
    "ImportReport",
    "ReadOptions",
    "WordList",
    "builtin_words",
    "default_name",
    "read_word_lists",
    "word_list_from",
]
