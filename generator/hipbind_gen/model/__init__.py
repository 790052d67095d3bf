"""Frozen descriptions of the inputs and of the reconciled API. Nothing here does I/O."""
