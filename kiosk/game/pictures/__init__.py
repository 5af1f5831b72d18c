"""Playing on built-in pictures or the host's own: which is needed, who sees it, and pointing."""
