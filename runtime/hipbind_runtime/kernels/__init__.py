"""`hipbind.Kernel`: compiling, loading and launching the user's own kernels."""
