"""The command line's operations, as functions. Each raises `FairStressError` on bad input."""
