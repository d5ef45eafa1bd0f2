"""Choosing plays, and games that the computer plays against itself."""
