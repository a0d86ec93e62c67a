"""Questions that each bring their own story."""
