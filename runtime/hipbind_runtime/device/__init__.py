"""What hipbind asks of the GPU runtime for itself."""
