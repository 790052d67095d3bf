format: 1
base: "1f5394a7428efcb8"
library: hiprand
release: "2.12.0"
...
