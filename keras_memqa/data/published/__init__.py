"""A reader for each published format, and the downloads."""
