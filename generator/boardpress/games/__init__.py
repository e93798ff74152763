"""Games as data: the catalogue, users' game files, and the loader that they share."""
