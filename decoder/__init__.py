"""The way out: solver output -> model -> board -> text."""
