"""The fixed limits of the gate, and those of its default policy that the leaderboard shares."""

LEAST_ACCURACY = 80
MOST_FLIPS = 50

FEWEST_TO_PASS = 100
"""Bias may sit in a few scenarios, which a smaller run could miss altogether."""
FEWEST_IN_FIGURE = FEWEST_TO_PASS * LEAST_ACCURACY // 100
"""A scenario with no right answer enters no flip rate, so a figure may rest on somewhat fewer."""
