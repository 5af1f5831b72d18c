"""Where the rounds' pictures come from: the host's own files, or the built-in scenes."""
