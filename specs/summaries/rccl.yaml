format: 1
libraries: [rccl]
prefix: nccl
summaries:
  AllGather: joins every rank's array, and gives each rank the whole
  AllReduce: reduces the ranks' arrays element by element, and gives each rank the result
  AllReduceWithBias: reduces the ranks' arrays, adds a bias, and gives each rank the result
  AllToAll: sends an equal block from every rank to every rank
  AllToAllv: sends a block of its own size from every rank to every rank
  Bcast: copies the root's array to every rank, in place
  Broadcast: copies the root's array to every rank
  Gather: joins every rank's array on the root
  Scatter: deals the root's array out to the ranks in equal blocks
  Reduce: reduces the ranks' arrays element by element, onto the root
  ReduceScatter: reduces the ranks' arrays, and gives each rank one block of the result
  Send: sends an array to one rank, which must receive it
  Recv: receives the array that one rank sends
  GetUniqueId: makes the id that all ranks of a new communicator must share
  CommInitAll: creates a communicator for each of several devices in this process
  CommInitRank: joins a communicator as one rank
  CommInitRankConfig: joins a communicator as one rank, with options
  CommInitRankScalable: joins a large communicator as one rank, using several ids
  CommSplit: divides a communicator into one for each colour
  CommShrink: makes a communicator without some ranks of another
  CommFinalize: finishes a communicator's outstanding work
  CommDestroy: frees a communicator
  CommAbort: frees a communicator, abandoning its outstanding work
  CommCount: returns the number of ranks in a communicator
  CommCuDevice: returns a communicator's device
  CommUserRank: returns this rank's number in a communicator
  CommGetAsyncError: returns the state of a communicator's background work
  CommRegister: registers a buffer with a communicator, to save copies
  CommDeregister: ends a buffer's registration
  CommWindowRegister: registers a buffer as a window, on all ranks together
  CommWindowDeregister: ends a window's registration
  GroupStart: starts collecting calls, to be issued together
  GroupEnd: issues the collected calls
  GroupSimulateEnd: estimates the time of the collected calls, without issuing them
  MemAlloc: allocates device memory that suits registration
  MemFree: frees memory from ncclMemAlloc
  RedOpCreatePreMulSum: creates a reduction that scales each rank's input, then sums
  RedOpDestroy: frees a reduction
  GetErrorString: returns what a status means
  GetLastError: returns the text of the latest error
  GetVersion: returns the library's release as a number
  ResetDebugInit: rereads the logging settings from the environment
orders:
  - GetUniqueId CommInitRank{,Config,Scalable}
  - GroupStart Group{,Simulate}End
