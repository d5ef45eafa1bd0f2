"""The home page and the course."""
