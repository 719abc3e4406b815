-- Which boards has this proof found?
SELECT board FROM _proof_boards WHERE proof_id = $proof;
