"""Who sits at the table, and by which settings they play."""
