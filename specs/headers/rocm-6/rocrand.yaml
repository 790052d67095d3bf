format: 1
base: "d1943260ea33f73c"
library: rocrand
release: "3.3.0"
...
