-- Which code ran the classes of this proof? NULL stands for code that is not known.
SELECT DISTINCT code FROM _proof_classes WHERE proof_id = $proof ORDER BY code;
