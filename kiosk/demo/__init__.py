"""A game that plays itself through the real loop, on sheets drawn in handwriting fonts."""
