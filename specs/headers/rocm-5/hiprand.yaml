format: 1
base: "1f5394a7428efcb8"
library: hiprand
release: "2.10.16"
absent:
- hiprandDirectionVectorSet_t
- hiprandDirectionVectors32_t
- hiprandDirectionVectors64_t
- hiprandGetDirectionVectors32
- hiprandGetDirectionVectors64
- hiprandGetScrambleConstants32
- hiprandGetScrambleConstants64
- hiprandOrdering_t
- hiprandSetGeneratorOrdering
...
