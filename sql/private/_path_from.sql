-- A chain or ladder of one word. The least of several paths has the fewest words that another
-- dictionary lacks, and among those comes first alphabetically.
CREATE MACRO _path_from(first_word, is_lacking) AS
{lacking: is_lacking::INTEGER, words: first_word, missing: if(is_lacking, first_word, NULL)};
