"""Running solvers: the refinement loop, enumeration, counting and batches."""
