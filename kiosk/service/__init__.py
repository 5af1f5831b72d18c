"""The scoring API and the web pages. `runner.ServiceRunner` runs them beside a game."""
