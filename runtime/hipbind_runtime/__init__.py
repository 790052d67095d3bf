"""The hand-written half of hipbind: loading, calling, arrays, handles and errors."""
