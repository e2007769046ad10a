"""Training data from scenarios that the benchmark does not hold."""
