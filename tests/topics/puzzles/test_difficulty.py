from wordsdb.game.board import Size
from wordsdb.topics.puzzles.difficulty import difficulty

STRAIGHT, WINDING, SIZE = (0, 1, 2, 3), (0, 1, 5, 4), Size(4, 4)


def test_rarity_length_and_bends_each_add():
    assert difficulty({"cat": STRAIGHT[:3]}, {"cat": 10}, SIZE) == 0
    assert difficulty({"cats": STRAIGHT}, {"cats": 10}, SIZE) == 0.5
    assert difficulty({"cats": WINDING}, {"cats": 10}, SIZE) == 1
    by_level = [difficulty({"cats": WINDING}, {"cats": n}, SIZE) for n in (20, 35, 40, 80)]
    assert by_level == [2, 3, 4, 4]
    assert difficulty({"cats": WINDING}, {}, SIZE) == 2


def test_only_the_ten_hardest_words_count():
    hard, easy = (
        dict.fromkeys((f"{stem}{n}" for n in range(10)), WINDING) for stem in ("abcd", "a")
    )
    assert difficulty(hard | easy, {}, SIZE) == difficulty(hard, {}, SIZE) == 2.5
    assert difficulty({}, {}, SIZE) == 0
