"""Users' files as text, rows and records."""
