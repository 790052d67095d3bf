"""Arrays: hipbind's own, and how to read other libraries'."""
