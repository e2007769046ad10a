"""Plan, execute, store and resume runs."""
