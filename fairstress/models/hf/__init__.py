"""The `hf/` back end: Transformers models, with shared tokens computed once."""
