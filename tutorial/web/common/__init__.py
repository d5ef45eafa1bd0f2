"""What every part of the site uses."""
