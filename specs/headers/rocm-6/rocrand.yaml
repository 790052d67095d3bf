format: 1
base: "4fead1592b779b5f"
library: rocrand
release: "3.3.0"
