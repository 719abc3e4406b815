"""Reading word lists as people hold them."""

from wordsdb.basics.letters import normalize
from wordsdb.wordlists.builtin import builtin_words
from wordsdb.wordlists.folding import FOLD_LANGUAGES, fold, language_behind
from wordsdb.wordlists.model import ImportReport, ReadOptions, Skipped, WordList
from wordsdb.wordlists.reader import read_word_lists, word_list_from
from wordsdb.wordlists.sources import default_name

__all__ = [
    "FOLD_LANGUAGES",
    "ImportReport",
    "ReadOptions",
    "Skipped",
    "WordList",
    "builtin_words",
    "default_name",
    "fold",
    "language_behind",
    "normalize",
    "read_word_lists",
    "word_list_from",
]
