"""What the core follows at every call of a routine, worked out at its first."""
