"""Programs may import `Puzzle` from here too."""

from pencilsat.encoder.puzzle import Puzzle

__all__ = ["Puzzle"]
