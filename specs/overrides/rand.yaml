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
  - match: CreateGenerator<kind>
    reason: Its name says where it writes its numbers. It has no state on a GPU yet.
    each: [{kind: "", on_host: 0}, {kind: "Host{,Blocking}", on_host: 1}]
    parameters:
      generator: {remembers: {on_host: <on_host>, device: -1}}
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
