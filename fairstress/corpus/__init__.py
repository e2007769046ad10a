"""Load and validate scenarios, identities and prefixes."""
