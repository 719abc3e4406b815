"""What players found on a board: reading it, checking it, and the signs of a solver."""
