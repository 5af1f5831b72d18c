"""Makes up pages, and trains the finder on them."""
