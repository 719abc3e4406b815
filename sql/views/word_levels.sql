-- How common is each word of ENABLE? SCOWL's levels run from 10, the commonest, to 80.
CREATE VIEW word_levels AS
SELECT word, level FROM _levels;
