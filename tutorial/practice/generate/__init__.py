"""Builds the puzzle bank. No request imports it."""
