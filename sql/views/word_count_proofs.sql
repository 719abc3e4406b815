-- How far has each proof about the most words come? Its `at_least` counts words.
CREATE VIEW word_count_proofs AS
SELECT * RENAME (best AS best_word_count) FROM _proofs_about('words');
