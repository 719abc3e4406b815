"""What an audit needs to know of words: how common they are, and who else lists them."""

from collections import defaultdict
from collections.abc import Collection, Mapping

from wordsdb.store.database import Store
from wordsdb.store.locks import PATIENT
from wordsdb.store.session import Session
from wordsdb.topics.dictionaries import levels
from wordsdb.topics.dictionaries.word_sets import Source, common_words
from wordsdb.topics.rounds import stored_rounds
from wordsdb.topics.shared import dictionaries
from wordsdb.topics.shared.arguments import as_spelled_in
from wordsdb.topics.shared.dictionaries import Dictionary


def frequencies_of(
    store: Store, dictionary: Dictionary, words: Collection[str], common: Source | None
) -> dict[str, float]:
    """Higher is more common: by the list named, else the dictionary's own, else by level."""
    if common is not None:
        listed = common_words(store, dictionary, common) or set()
        return {word: float(word in listed) for word in words}
    with store.read(PATIENT) as session:
        return stored_rounds.frequencies(session, dictionary, words) or {
            word: -level for word, level in levels.levels_of(session, dictionary, words).items()
        }


def other_dictionaries(
    session: Session, own: Dictionary, unknown: Mapping[tuple[str, int], str]
) -> dict[tuple[str, int], list[str]]:
    """Which other dictionaries have each word, each in its own spelling."""
    found_in = defaultdict(list)
    for name in session.table("list_dictionaries").column("name") if unknown else ():
        other = dictionaries.require(session, name)
        if other != own:
            spelled = {key: as_spelled_in(other, word) for key, word in unknown.items()}
            known = stored_rounds.known_words(session, other, spelled.values())
            for key in (key for key, word in spelled.items() if word in known):
                found_in[key].append(name)
    return found_in
