"""Debiasing methods, each a wrapper around a model."""
