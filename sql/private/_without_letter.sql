-- What is left of a word without the letter at this place?
CREATE MACRO _without_letter(spelled, place) AS
substr(spelled, 1, place - 1) || substr(spelled, place + 1);
