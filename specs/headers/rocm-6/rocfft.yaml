format: 1
base: "7a8bd67e5a0a93e1"
library: rocfft
release: "1.0.32"
...
