"""What every layer may use: errors, letters, progress and files."""
