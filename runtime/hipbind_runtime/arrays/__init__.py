"""How to read other libraries' arrays, and arguments that have no declared type."""
