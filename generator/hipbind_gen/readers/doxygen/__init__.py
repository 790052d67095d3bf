"""Reads what Doxygen makes of hipfort: XML, HTML, and pages saved as text."""
