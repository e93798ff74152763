"""The editor for an own game. Its one state is the text of the game file.

`parsed` reads that text as far as it goes, `fields` and `mistake` show it, and `edits` turns a click into a
new text.
"""

from boardpress.web.editor.views import routes

__all__ = ["routes"]
