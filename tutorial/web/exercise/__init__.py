"""The board and panel that lessons, puzzles, games and the referee share."""
