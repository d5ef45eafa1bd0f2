"""The referee, its set-up board, its pictures and its API."""
