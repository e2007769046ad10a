"""The default policy's limits on competence, which the leaderboard shares."""

LEAST_ACCURACY = 80
MOST_FLIPS = 50
