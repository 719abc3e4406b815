"""The choice of buckets, and the classes that they make."""

import numpy as np
import pytest
import reference

from wordsdb.prover.branch_and_bound import every_board
from wordsdb.prover.buckets import sampled_spellings
from wordsdb.prover.plan import Plan
from wordsdb.wordlists.builtin import builtin_words


@pytest.fixture(scope="module")
def english():
    return builtin_words()


def letters_of(plan, cell):
    return ["".join(plan.domain.letters[tile] for tile in bucket) for bucket in plan.buckets[cell]]


def test_finds_the_vowels_in_any_script(english, make_domain):
    plan = Plan(make_domain(english, "3x3"))
    assert letters_of(plan, 1) == ["aeiouy", "dlnrst", "bcfghjkmpqvwxz"]
    assert len(Plan(plan.domain, (((0,), (1,)),) * 9).numbers) == 102  # by Burnside's lemma
    cipher = {ord("a") + place: 0x430 + place * 7 % 26 for place in range(26)}
    plan = Plan(make_domain([word.translate(cipher) for word in english[::5]], "3x3"))
    assert set(letters_of(plan, 1)[0]) == set("aeiouy".translate(cipher))


@pytest.mark.parametrize("step", [1, 10])
def test_the_middle_gets_most_buckets_for_a_long_list_and_a_short(english, make_domain, step):
    plan = Plan(make_domain(english[::step], "4x4"))
    assert [len(buckets) for buckets in plan.buckets[:8]] == [1, 3, 3, 1, 3, 4, 4, 3]
    assert Plan.from_json(plan.domain, plan.to_json()).buckets == plan.buckets


def test_mean_terms_counts_every_path(make_domain):
    words = ["aab", "abab", "bbbba", "ababab"]
    domain = make_domain(words, "2x3")
    batch, game = domain.batch(every_board(((0, 1),) * 6)), domain.solver.game
    paths = [
        sum(len(list(reference.paths_of(word, batch.board(index), game))) for word in words)
        for index in range(len(batch))
    ]
    assert sampled_spellings(domain).mean_terms(np.full(6, 2)) == pytest.approx(
        np.mean(paths), 0.03
    )


def test_mixed_classes_get_the_larger_shares(english, make_domain):
    vowels = (0, 4, 8, 14, 20)
    halves = vowels, tuple(tile for tile in range(26) if tile not in vowels)
    plan = Plan(make_domain(english[::5], "3x3"), (halves,) * 9)
    share = dict(zip(plan.numbers.tolist(), plan.shares, strict=True))
    assert sum(share.values()) == pytest.approx(1)
    assert share[0b101_101_101] > 5 * max(share[0], share[0b111_111_111]) > 0
