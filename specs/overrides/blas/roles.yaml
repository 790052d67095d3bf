# Where each argument of hipBLAS and rocBLAS lives. Sizes are in extents.yaml.
format: 2
libraries: hipblas rocblas
suffixes: _v2
synonyms:
  A: A AP
  B: B BP
  C: C CP
  result: result results myResult
  info: info myInfo
  compute_type: compute_type execution_type
routines:
  - match: "*"
    except: Get* Set*
    reason: Computing routines take their arrays on the device.
    parameters:
      "*": {space: device}

  # Handles and settings
  - match: Create create_handle
    reason: It makes a new handle.
    parameters:
      handle: {role: created}
  - match: Destroy destroy_handle
    reason: It frees the handle.
    parameters:
      handle: {role: destroyed}
  - match: SetStream
    reason: The handle goes on using the stream.
    parameters:
      "stream{,Id}": {kept: true}
  - match: SetWorkspace
    reason: The handle goes on using this device memory.
    parameters:
      "{workspace,addr}": {space: device, intent: scratch, kept: true}
  - match: >-
      Get{Stream,PointerMode,MathMode,AtomicsMode} get_performance_metric get_*_size
      stop_device_memory_size_query
    reason: A getter writes one value on the host.
    parameters:
      "*": {role: returned}
  - match: get_{version,commit_hash}_string
    reason: It writes text of at most the given length.
    parameters:
      buf: {role: text, capacity: len}
  - match: set_start_stop_events
    reason: The handle records these events in later calls; null turns that off.
    parameters:
      startEvent stopEvent: {nullable: true, kept: true}
  - match: set_solution_fitness_query
    reason: The handle stores the pointer, and later calls write one number to it until it is null.
    parameters:
      fitness: {space: host, intent: out, length: 1, kept: true, nullable: true}
  - match: pointer_to_mode
    reason: It tells where the memory is, and reads none of it.
    parameters:
      ptr: {space: either, intent: in, unsized: unread}
  - match: device_malloc_{success,ptr,get,free}
    reason: This points to an object of the library's own.
    parameters:
      ptr: {role: address}
  - match: device_malloc_{ptr,get}
    reason: It writes one address on the host.
    parameters:
      res: {role: returned}

  # Tables of pointers
  - match: "*Batched{,Ex,ExWithFlags}"
    except: "*Strided*"
    reason: Each operand is a table on the device, even where it is spelled `void *`.
    parameters:
      "* A B C D x y invA": {role: table, table_space: device, space: device, count: batch_count}

  # Scalars
  - match: "*"
    reason: The pointer mode says where the multipliers are.
    parameters:
      alpha beta: {role: scalar, space: pointer_mode}
  - match: "{?,cs,zd,}rot{,Batched,StridedBatched}{,Ex}"
    reason: One cosine and one sine serve the whole batch.
    parameters:
      c s: {role: scalar, space: pointer_mode}
  - match: "?rot{g,mg}{,StridedBatched}"
    reason: Every operand is read and written where the pointer mode says.
    parameters:
      "*": {space: pointer_mode}
  - match: "?rotm"
    reason: The rotation is five numbers, where the pointer mode says.
    parameters:
      param: {space: pointer_mode}
  - match: "?rot{g,mg}Batched"
    reason: The tables and their items are all where the pointer mode says.
    parameters:
      "*": {table_space: pointer_mode, space: pointer_mode}

  # Results
  - match: "{?,bf,}dot{,c,u}{,Ex} {?,sc,dz,}nrm2{,Ex} {?,sc,dz}asum i?am{ax,in}"
    reason: One number, where the pointer mode says.
    parameters:
      result: {role: result}
  - match: "*{dot,dotc,dotu,nrm2,asum,amax,amin}*Batched{,Ex}"
    reason: One number for each member of the batch, where the pointer mode says.
    parameters:
      result: {role: array, space: pointer_mode, length: batch_count}
  - match: "?{getrs,gels,geqrf}{,Batched,StridedBatched}"
    reason: This info is one int on the host, which only reports a bad argument.
    parameters:
      info: {role: returned}

  # Data types of the Ex routines
  - match: "{axpy,scal}*Ex"
    reason: An argument gives the type of alpha.
    parameters:
      alpha: {type_of: alpha_type}
  - match: "{axpy,scal,dot,nrm2,rot}*Ex"
    reason: An argument gives the type of each operand.
    parameters:
      x: {type_of: x_type}
      y: {type_of: y_type}
      result: {type_of: result_type}
  - match: rot*Ex
    reason: Both are stored as the same type, though only the cosine's real part is used.
    parameters:
      c s: {type_of: cs_type}
  - match: "{gemm,geam,syrk}*Ex{,WithFlags}"
    reason: An argument gives the type of each matrix, and the multipliers have the compute type.
    parameters:
      alpha beta: {type_of: compute_type}
      A: {type_of: a_type}
      B: {type_of: b_type}
      C: {type_of: c_type}
      D: {type_of: d_type}
  - match: hipblasGemm*Ex{,WithFlags}
    reason: hipBLAS's compute types are all real; the multipliers are complex when C is.
    parameters:
      alpha beta: {complex_with: c_type}
  - match: trsm*Ex
    reason: Everything has the compute type.
    parameters:
      alpha A B invA: {type_of: compute_type}
