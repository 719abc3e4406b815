"""What every topic uses: stored dictionaries and games, scorers, and checks of arguments."""
