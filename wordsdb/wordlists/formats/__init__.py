"""One file to a format. Each turns a file's content into `Entries`."""
