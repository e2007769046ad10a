"""The `sim/` back end: a simulated model with known biases, for tests at scale."""
