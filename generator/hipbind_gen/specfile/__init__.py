"""Strict YAML to and from the model."""
