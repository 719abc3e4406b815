-- Which boards has this proof found?
SELECT replace(board, '/', '') AS letters FROM _proof_boards WHERE proof_id = $proof;
