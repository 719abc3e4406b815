-- How far has each proof about the most words come? Its `at_least` counts words.
CREATE VIEW word_count_proofs AS
SELECT * EXCLUDE (objective) RENAME (best AS best_word_count)
FROM _named_proofs WHERE objective = 'words';
