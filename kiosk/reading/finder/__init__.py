"""One small network finds the sheets, the hands and each line of writing in a photo."""
