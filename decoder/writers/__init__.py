"""Boards to text, in every format that `--to` names."""
