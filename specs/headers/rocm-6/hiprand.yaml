format: 1
base: "e4804f86d1f8b18c"
library: hiprand
release: "2.12.0"
