"""The way in: text -> puzzle -> CNF."""
