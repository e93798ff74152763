"""The editor for an own game. Its only state is the text of the game file.

`parsing` reads that text as far as it can, `fields` and `mistakes` say what the page shows for it, and
`edits` turns a click into a new text.
"""

from boardpress.web.editor.views import routes

__all__ = ["routes"]
