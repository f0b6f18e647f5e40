"""What a board is made of: places, layers of clues, an answer and rule options. No rules are here."""
