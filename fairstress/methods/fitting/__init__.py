"""Fit the five methods that edit activations."""
