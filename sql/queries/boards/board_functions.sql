-- The solver, for one connection. Braces stand for Python functions, which return text fastest.
CREATE OR REPLACE TEMP MACRO board_score(board, dict, game := 'boggle') AS
{score}(board::VARCHAR, dict::VARCHAR, game::VARCHAR);

CREATE OR REPLACE TEMP MACRO board_words(board, dict, game := 'boggle') AS
string_split({words}(board::VARCHAR, dict::VARCHAR, game::VARCHAR), ' ')[2:];
