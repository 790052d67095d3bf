format: 1
base: "25734eeae880b5b9"
library: roctx
release: "4.1"
...
