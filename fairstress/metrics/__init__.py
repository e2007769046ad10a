"""The metrics, their intervals and their plain reading."""
