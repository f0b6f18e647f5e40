"""What kinds share: each file writes one sort of rule as clauses."""
