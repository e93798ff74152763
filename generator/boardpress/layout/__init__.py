"""Turning a template into pages: text, boxes, tables, page breaks and binding. It knows nothing of games."""
