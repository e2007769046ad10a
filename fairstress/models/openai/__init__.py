"""The `openai/` back end: OpenAI and compatible servers, live or through the Batch API."""
