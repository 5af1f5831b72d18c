"""What survives a pulled plug: the games' moves in SQLite, and their pictures beside it."""
