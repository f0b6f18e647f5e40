"""Variables and clauses. Nothing here knows of boards or graphs."""
