"""The scoring API and the phones' page. `host.PhoneHost` runs them beside a game."""
