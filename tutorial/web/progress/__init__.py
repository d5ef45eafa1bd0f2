"""A learner's own progress and devices."""
