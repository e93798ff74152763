"""One function for each command. The command line and the web page only call these."""
