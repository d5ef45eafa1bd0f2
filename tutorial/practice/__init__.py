"""Practice puzzles: how they are made, kept and picked."""
