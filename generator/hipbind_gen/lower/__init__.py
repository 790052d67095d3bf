"""Turns the reconciled API into views: the Python and C text that templates lay out."""
