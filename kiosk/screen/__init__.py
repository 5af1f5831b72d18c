"""What the table sees and hears: views of the state, the ring's patterns, and sounds."""
