"""The compiled code that finds words on boards, one kernel to a file."""
