"""Who plays what, where and when. Nothing here lays out or draws a page."""
