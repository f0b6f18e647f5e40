"""The questions that setters and solvers ask, each answered once for every kind."""
