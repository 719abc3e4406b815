-- Which stored boards without blanks lead each dictionary, game and size?
SELECT
    board, score, word_count,
    CASE WHEN $objective = 'words' THEN word_count_status ELSE status END AS status,
    dictionary, game, size
FROM (
    SELECT *, CASE WHEN $objective = 'words' THEN word_count ELSE score END AS value
    FROM _board_status
    WHERE ($dictionaries = [] OR dictionary IN $dictionaries)
        AND ($games = [] OR game IN $games)
        AND ($sizes = [] OR size IN $sizes)
        AND NOT contains(board, '?')
    QUALIFY row_number() OVER (
        PARTITION BY dictionary, game, size ORDER BY value DESC, score DESC, board
    ) <= $limit
)
ORDER BY
    max(value) OVER (PARTITION BY dictionary, game, size) DESC, dictionary, game, size,
    value DESC, score DESC, board;
