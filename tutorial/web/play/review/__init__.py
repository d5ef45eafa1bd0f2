"""Going through a game afterwards."""
