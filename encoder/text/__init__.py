"""Lines of text as people save them, and the cells in a line. No format or kind is known here."""
