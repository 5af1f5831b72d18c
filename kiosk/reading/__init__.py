"""From a photo or a typed list to the entries of a sheet."""
