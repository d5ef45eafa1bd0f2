"""Puzzles, alone and in rounds."""
