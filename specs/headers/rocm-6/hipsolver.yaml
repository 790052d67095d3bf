format: 1
base: "ed45c6c99745dc60"
library: hipsolver
release: "2.4.0"
absent:
- hipsolverSpCcsrlsvqr
- hipsolverSpZcsrlsvqr
...
