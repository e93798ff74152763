"""The web page and the static gallery. Like the command line, they only call the commands' functions."""
