-- Does something hold on these sides of a word, given whether it holds on each?
CREATE MACRO _holds_on(sides, at_front, at_back) AS CASE sides
    WHEN 'front' THEN at_front
    WHEN 'back' THEN at_back
    WHEN 'either' THEN at_front OR at_back
    ELSE at_front AND at_back
END;
