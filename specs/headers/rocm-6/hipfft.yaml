format: 1
base: "d1260eb44bef25c8"
library: hipfft
release: "1.0.18"
...
