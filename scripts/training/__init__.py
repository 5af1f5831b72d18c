"""Makes the quick recogniser out of the stock one: see docs/developers/recognition.md."""
