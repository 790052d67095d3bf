"""Joins hipfort, the headers and the overrides into the API. Where they differ, the header wins."""

from hipbind_gen.reconcile.libraries import Reconciled, reconcile

__all__ = ["Reconciled", "reconcile"]
