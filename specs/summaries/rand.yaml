format: 1
libraries: [hiprand, rocrand]
prefix: "{hip,roc}rand"
terms:
  width: {"32": 32-bit, "64": 64-bit}
  integer: {Char: 8-bit, Short: 16-bit, LongLong: 64-bit}
  law: {Uniform: "uniform in (0, 1]", Normal: normally distributed, LogNormal: log-normal}
summaries:
  CreateGenerator: creates a generator of random numbers on the device
  CreateGeneratorHost: creates a generator of random numbers on the host
  create_generator_host_blocking: creates a generator on the host whose calls finish before returning
  DestroyGenerator: frees a generator
  GenerateSeeds initialize_generator: sets a generator's state up now, so that its first use need not
  Generate: fills an array with random 32-bit unsigned integers
  Generate<integer>: fills an array with random <integer> unsigned integers
  Generate<law>: fills an array with random float32 numbers that are <law>
  Generate<law>Double: fills an array with random float64 numbers that are <law>
  Generate<law>Half: fills an array with random float16 numbers that are <law>
  GeneratePoisson: fills an array with random integers from a Poisson distribution
  CreatePoissonDistribution: builds the table by which kernels draw from a Poisson distribution
  create_discrete_distribution: builds the table by which kernels draw with given probabilities
  Destroy{,Discrete}Distribution: frees the table of a distribution
  GetDirectionVectors<width>: returns the address of Sobol's <width> direction vectors
  GetScrambleConstants<width>: returns the address of the <width> constants that scramble Sobol's
  GetVersion: returns the library's release as a number
  Set{,Generator}Offset: sets how far into its sequence a generator starts
  Set{,Generator}Ordering: sets the order in which a generator lays its numbers out
  Set{,PseudoRandomGenerator}Seed: seeds a pseudo-random generator
  set_seed_uint4: seeds an LFSR113 generator with four integers
  SetQuasiRandomGeneratorDimensions: sets the dimensions of a quasi-random generator
  SetStream: sets the stream that a generator's work goes to
