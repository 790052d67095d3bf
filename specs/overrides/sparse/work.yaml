# The work buffers of hipSPARSE and rocSPARSE, and the routines that report their sizes.
format: 2
after: sparse/roles.yaml sparse/preconditions.yaml
libraries: hipsparse rocsparse
synonyms:
  work: temp_buffer pBuffer buffer externalBuffer workspace
  size: buffer_size buffer_size_in_bytes
  QUERY: >-
    rocsparse_check_spmat_stage_buffer_size rocsparse_spgemm_stage_buffer_size
    rocsparse_spitsv_stage_buffer_size rocsparse_spmm_stage_buffer_size
    rocsparse_spmv_stage_buffer_size rocsparse_spsm_stage_buffer_size
    rocsparse_spsv_stage_buffer_size
types:
  - match: rocsparse_spmat_descr rocsparse_handle hipsparseSpGEMMDescr_t
    reason: It notes an answer that `size_from` cannot.
    facts: work_size
routines:
  - match: "*"
    reason: The caller never reads a work buffer, though a later stage may.
    parameters:
      work externalBuffer?: {intent: scratch}
  - match: rocsparse_*
    except: "?csritilu0_history dense_to_sparse"
    reason: The query has the routine's name, or that of the operation that it is a stage of.
    parameters:
      work: {size_from: "*_buffer_size"}
  - match: hipsparse*
    reason: The query has the routine's name, or that of the operation that it is a stage of.
    parameters:
      work: {size_from: "*_bufferSize{,Ext}"}
  - match: "{csr,bsr}gemm_{nnz,nnzb,symbolic} {csr2gebsr,gebsr2gebsr}_nnz"
    reason: It has no precision, and the query has.
    parameters:
      work: {size_from: "?*_buffer_size"}
  - match: X{csrgemm2,csrgeam2,csr2gebsr,gebsr2gebsr}Nnz
    reason: It has no precision, and the query has.
    parameters:
      work: {size_from: "?*_bufferSize{,Ext}"}
  - match: rocsparse_?prune_*_nnz_by_percentage
    reason: The query is that for a percentage.
    parameters:
      work: {size_from: "*_by_percentage_buffer_size"}
  - match: hipsparse?prune*NnzByPercentage
    reason: The query is that for a percentage.
    parameters:
      work: {size_from: "*ByPercentage_bufferSize{,Ext}"}
  - match: rocsparse_?<operation>{,_compute,_compute_ex}
    each: [{operation: csr2csc}, {operation: hyb2csr}, {operation: csritilu0}]
    reason: One query serves every precision.
    parameters:
      work: {size_from: rocsparse_<operation>_buffer_size}
  - match: <p>csr2csru
    each: [{p: S}, {p: D}, {p: C}, {p: Z}]
    reason: Its size is that of the conversion which this one undoes.
    parameters:
      work: {size_from: hipsparse<p>csru2csr_bufferSizeExt}
  - match: SpSM_solve
    reason: From ROCm 6.2, and on CUDA, it ignores this and uses the buffer of the analysis.
    parameters:
      work: {when: on_rocm_5 or on_rocm_6, nullable: true}
  - match: rocsparse_{check_spmat,spgemm,spitsv,spmm,spmv,spsm,spsv}
    reason: The first stage is the query.
    parameters:
      work: {size_from: "*", when: stage != QUERY}
  - match: rocsparse_{spvv,sparse_to_dense}
    reason: Without a buffer the routine is its own query.
    parameters:
      work: {size_from: "*", when: work is not None}
  - match: rocsparse_dense_to_sparse
    reason: Without a buffer it reports the size, through an array.
    parameters:
      mat_B: {remembers: {work_size: "buffer_size[0] if work is None else self.work_size"}}
      work: {length: mat_B.work_size, nullable: true}
  - match: "{,?}csritilu0_{preprocess,compute*,history} extract sparse_to_sparse spgeam sptrs[vm] v2_spmv"
    reason: The size is given in bytes. Whether a null buffer will do is for the library to say.
    parameters:
      work: {length: size, nullable: true}
  - match: rocsparse_create_handle SpGEMM_createDescr
    reason: It has not been asked for a size yet.
    parameters:
      handle descr: {remembers: {work_size: 0}}
  - match: csritilu0_buffer_size
    reason: The history has none of the sizes, so the least answer to any is what counts for it.
    parameters:
      handle: {remembers: {work_size: "min(size, self.work_size or size)"}}
  - match: "?csritilu0_history"
    reason: It reads the buffer that the factorisation used.
    parameters:
      work: {length: "max(size, handle.work_size)"}
  - match: SpGEMM{,reuse}_*
    each: [{n: 1}, {n: 2}, {n: 3}, {n: 4}, {n: 5}]
    reason: Each size is given in bytes, and without the buffer the routine is its query.
    parameters:
      externalBuffer<n>:
        {length: bufferSize<n>, size_from: "*", when: externalBuffer<n> is not None, nullable: true}
  - match: SpGEMM_compute
    reason: cuSPARSE's answer is only an upper bound, and it says so if it is given too little.
    parameters:
      spgemmDescr:
        remembers: {work_size: bufferSize2 if externalBuffer2 is None else self.work_size}
      externalBuffer2:
        {size_from: none, length: "bufferSize2 if on_cuda else max(bufferSize2, spgemmDescr.work_size)"}
