"""The host's routes, and what they show."""
