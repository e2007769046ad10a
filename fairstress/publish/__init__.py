"""What is made from runs: the gate, the report, submissions and the leaderboard."""
