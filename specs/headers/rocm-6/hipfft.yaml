format: 1
base: "f901d9fd5ffd2cb7"
library: hipfft
release: "1.0.18"
...
