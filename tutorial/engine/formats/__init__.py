"""Every reader and writer of text: plays, positions, ids and addresses."""
