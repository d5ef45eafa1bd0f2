"""The projector and worksheets."""
