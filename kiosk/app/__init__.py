"""The loop that joins the game to the store, the reader, the screen and the parts."""
