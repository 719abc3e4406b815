"""Rolling boards, and simulating many rolls."""
