-- How many boards has this simulation? An unknown one is an error, not an empty answer.
CREATE MACRO _simulated_boards(id) AS (
    SELECT coalesce(
        any_value(m.boards),
        error('unknown simulation ' || id || '; the view simulations lists them')
    )
    FROM _simulations m WHERE m.simulation_id = id
);
