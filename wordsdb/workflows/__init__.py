"""What each command does: read from the store, compute with the file closed, write back."""
