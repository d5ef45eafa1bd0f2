"""The translated sentences that several pages share."""
