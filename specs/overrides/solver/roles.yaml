# Where each argument of hipSOLVER and rocSOLVER lives. Sizes are in extents.yaml.
format: 2
libraries: hipsolver rocsolver
routines:
  - match: "*"
    except: "{,Dn,Sp,Rf}{Get,Set}* {,Dn}X*j{Get,Set}*"
    reason: Computing routines take everything on the device, single numbers included.
    parameters:
      "*": {space: device}

  # Handles and settings
  - match: "{,Dn,Sp,Rf}Create*"
    reason: It makes a new handle.
    parameters:
      "*": {role: created}
  - match: hipsolver<api>Create<object>
    each:
      - {api: "", object: ""}
      - {api: "", object: GesvdjInfo}
      - {api: "", object: SyevjInfo}
      - {api: Dn, object: ""}
      - {api: Dn, object: GesvdjInfo}
      - {api: Dn, object: SyevjInfo}
    reason: Each spelling of the API has its own destroyer.
    parameters:
      handle info: {destroy: hipsolver<api>Destroy<object>}
  - match: "{,Dn,Sp,Rf}Destroy*"
    reason: It frees its argument.
    parameters:
      "*": {role: destroyed}
  - match: "{,Dn,Sp}SetStream"
    reason: The handle goes on using the stream.
    parameters:
      "stream{,Id}": {kept: true}
  - match: >-
      {,Dn}Get{Stream,DeterministicMode} {,Dn}X*Get{Residual,Sweeps} RfGet* get_{alg,rfinfo}_mode
      get_version_string_size
    reason: A getter writes single values on the host.
    parameters:
      "*": {role: returned}
  - match: get_version_string
    reason: It writes text of at most the given length.
    parameters:
      buf: {role: text, capacity: len}
  - match: set_{vector,matrix}
    reason: It copies from the host to the device.
    parameters:
      x a: {space: host}
      y b: {space: device}
  - match: get_{vector,matrix}
    reason: It copies from the device to the host.
    parameters:
      x a: {space: device}
      y b: {space: host}

  # Dense routines
  - match: rocsolver_*_batched hipsolver*Batched{,_bufferSize}
    except: "*Strided*"
    reason: An array of pointers is a table on the device.
    parameters:
      "*": {role: table, table_space: device, space: device, count: batch_count}
  - match: "*_bufferSize"
    reason: It writes each size on the host.
    parameters:
      lwork{,OnDevice,OnHost}: {role: returned}
  - match: "{,Dn}??{gels,gesv}"
    reason: The number of refinement steps is one int on the host.
    parameters:
      niters: {role: returned}
  - match: hipsolver*{evdx,gvdx}
    reason: The number of eigenvalues found is one int on the host.
    parameters:
      nev: {role: returned}
  - match: hipsolver*{evdx,gvdx}_bufferSize
    reason: The count is not written until the routine itself runs.
    parameters:
      nev: {space: none}
  - match: Dn?gesvdaStridedBatched
    reason: The residual norms are on the host.
    parameters:
      hRnrmF: {space: host}
  - match: DnX{geqrf,getrf,getrs,potrf,potrs}*
    reason: An argument gives the type of each array, and the options may be left out.
    parameters:
      params: {nullable: true}
      A: {type_of: dataTypeA}
      B: {type_of: dataTypeB}
      tau: {type_of: dataTypeTau}
      workOnHost: {space: host}
  - match: "*_bufferSize"
    reason: Only the sizes count, so no array is read or written.
    parameters:
      "{A,B,C,D,E,S,U,V,W,X,tau,devIpiv,work,nev}": {intent: in, unsized: unread}
  - match: "?potr[fs]Batched_bufferSize"
    reason: Only the sizes count.
    parameters:
      A B: {nullable: true}
  - match: "?{sy,he}{ev,gv}{x,dx}_batched"
    reason: Z receives the eigenvectors, if there are any and they are wanted.
    parameters:
      Z: {nullable: evect == rocblas_evect_none or n == 0}

  # Sparse routines
  - match: "?csrrf_analysis"
    reason: The info stores these addresses, to tell later whether it is given the same matrix.
    parameters:
      ptrT indT: {kept: true, keeper: rfinfo}
  - match: Sp?csrlsv*
    reason: The index of the singular pivot is one int on the host.
    parameters:
      singularity: {role: returned}
  - match: Sp?csrlsv*Host Rf{,Batch}SetupHost
    reason: This variant takes its arrays on the host.
    parameters:
      "{csr*,h_*,b,x}": {space: host}
  - match: RfSetupDevice
    reason: This variant takes its arrays on the device.
    parameters:
      "*": {space: device}
  - match: RfAccessBundledFactorsDevice RfExtract*FactorsHost
    reason: It writes counts on the host, and the addresses of arrays that the handle owns.
    parameters:
      "*": {role: returned}
  - match: RfBatch{SetupHost,ResetValues,Solve,ZeroPivot}
    reason: Only cuSOLVER has these, and its header says where each argument is.
    parameters:
      h_csrValA_array: {role: table, table_space: host, space: host, count: batchSize}
      csrValA_array: {role: table, table_space: device, space: device, count: batchSize}
      XF_array: {role: table, table_space: device, space: device, count: handle.batch}
      position: {space: host}
