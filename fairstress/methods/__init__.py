"""Debiasing methods, as wrappers around a model."""
