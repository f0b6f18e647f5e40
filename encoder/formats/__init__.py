"""The formats. Each reads and writes in one file, by layer and not by kind."""
