# hipRAND and rocRAND.
format: 2
libraries: hiprand rocrand
types:
  - match: hiprandGenerator_t rocrand_generator
    reason: A generator writes on the host, or on one GPU.
    facts: on_host device
routines:
  - match: Create*
    reason: It makes a new generator or distribution.
    parameters:
      generator discrete_distribution: {role: created}
  - match: CreateGenerator
    reason: It writes its numbers on the device, and has no state there yet.
    parameters:
      generator: {remembers: {on_host: 0, device: -1}}
  - match: CreateGeneratorHost{,Blocking}
    reason: It writes its numbers on the host.
    parameters:
      generator: {remembers: {on_host: 1, device: -1}}
  - match: Destroy*
    reason: It frees its argument.
    parameters:
      "*": {role: destroyed}
  - match: SetStream
    reason: The generator goes on using the stream.
    parameters:
      stream: {kept: true}
  - match: GetVersion Get{DirectionVectors,ScrambleConstants}{32,64}
    reason: It writes one number, or the address of a table that the library owns.
    parameters:
      "*": {role: returned}
  - match: Generate*
    reason: It writes n numbers, on the host if the generator is a host generator.
    parameters:
      output_data: {intent: out, length: n, on_host: generator.on_host}
  - match: Generate* initialize_generator
    reason: The first of these puts a device generator's state on the current GPU.
    parameters:
      generator:
        remembers:
          device: current_device if self.device < 0 and not self.on_host else self.device
  - match: create_discrete_distribution
    reason: The host reads one probability for each outcome.
    parameters:
      probabilities: {space: host, length: size}
