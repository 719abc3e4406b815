-- How does this word end in writing?
CREATE MACRO _final_sigma(word) AS
CASE WHEN ends_with(word, 'σ') AND word <> 'σ' THEN left(word, -1) || 'ς' ELSE word END;
