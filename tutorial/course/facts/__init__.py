"""Answers that the engine works out, so that a lesson need not write them down."""
