"""Finished results, and the names under which they are saved."""
