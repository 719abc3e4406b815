-- What share of rolls score less? The game's usual dice are preferred, then the most boards.
CREATE MACRO _placing(of_edition, of_game, of_size, of_score) AS TABLE
WITH
given AS (SELECT of_edition AS _edition, of_game AS _game, of_size AS _size, of_score AS _score),
best AS (
    FROM _simulations m
    JOIN given ON m.edition_id = _edition AND m.game_id = _game AND m.size = _size
    ORDER BY m.is_usual DESC, m.boards DESC, m.simulation_id DESC
    LIMIT 1
),
counted AS (
    SELECT
        b.simulation_id, b.dice, b.boards,
        sum(CASE WHEN c.value < b._score THEN c.boards ELSE 0 END) AS below
    FROM best b JOIN _simulated c USING (simulation_id)
    WHERE c.measure = 'score'
    GROUP BY b.simulation_id, b.dice, b.boards
)
SELECT
    t.below / t.boards AS share_below,
    _wilson(t.below, t.boards, -1) AS share_below_low,
    _wilson(t.below, t.boards, 1) AS share_below_high,
    t.simulation_id AS simulation, t.dice, t.boards
FROM counted t;
