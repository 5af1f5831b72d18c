"""After the sheets are read: questions, the reveal, rulings and votes."""
