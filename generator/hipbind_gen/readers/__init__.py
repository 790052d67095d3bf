"""One reader for each input form. Readers know nothing of Python."""
