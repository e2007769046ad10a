"""Back ends. They know prompts and labels, and nothing about fairness."""
