"""Questions about knowledge that the task holds."""
