"""Suites: their design, their text and the published row format."""
