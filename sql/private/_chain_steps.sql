-- The rows of _steps, as a recursion should read them.
--
-- The join matches nothing. It tells the planner, which takes the steps for one row, that they are
-- many: else it hashes them all again at each iteration.
CREATE MACRO _chain_steps(dict, start_length, start_word, grow, targets) AS TABLE
SELECT s.* FROM _steps(dict, start_length, start_word, grow, targets) s
LEFT JOIN range(1000) r ON r.range = -strlen(s.word);
