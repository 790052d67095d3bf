# The work buffers of hipSPARSE and rocSPARSE, and the routines that report their sizes.
format: 2
libraries: hipsparse rocsparse
synonyms:
  work: temp_buffer pBuffer buffer externalBuffer workspace
  size: buffer_size buffer_size_in_bytes
  QUERY: >-
    rocsparse_check_spmat_stage_buffer_size rocsparse_spgemm_stage_buffer_size
    rocsparse_spitsv_stage_buffer_size rocsparse_spmm_stage_buffer_size
    rocsparse_spmv_stage_buffer_size rocsparse_spsm_stage_buffer_size
    rocsparse_spsv_stage_buffer_size
routines:
  - match: rocsparse_*
    except: "?csritilu0_*"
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
  - match: rocsparse_?csr2csc
    reason: One query serves every precision.
    parameters:
      work: {size_from: rocsparse_csr2csc_buffer_size}
  - match: rocsparse_?hyb2csr
    reason: One query serves every precision.
    parameters:
      work: {size_from: rocsparse_hyb2csr_buffer_size}
  - match: "?csr2csru"
    reason: Its size is that of the conversion which this one undoes.
    parameters:
      work: {unsized: private}
  - match: SpSM_solve
    reason: It uses the buffer of the analysis.
    parameters:
      work: {unsized: unread}
  - match: rocsparse_{check_spmat,spgemm,spitsv,spmm,spmv,spsm,spsv}
    reason: The first stage is the query.
    parameters:
      work: {size_from: "*", when: stage != QUERY}
  - match: rocsparse_{spvv,sparse_to_dense}
    reason: Without a buffer the routine is its own query.
    parameters:
      work: {size_from: "*", when: work is not None}
  - match: rocsparse_dense_to_sparse
    reason: It reports the size through an array, which hipbind does not read.
    parameters:
      work: {unsized: contents}
  - match: "{,?}csritilu0_{preprocess,compute*,history} extract sparse_to_sparse spgeam sptrs[vm] v2_spmv"
    reason: The size is given in bytes. Whether a null buffer will do is for the library to say.
    parameters:
      work: {length: size, nullable: true}
  - match: SpGEMM{,reuse}_*
    reason: Each size is given in bytes, and without the buffer it is a query.
    parameters:
      externalBuffer1: {length: bufferSize1, nullable: true}
      externalBuffer2: {length: bufferSize2, nullable: true}
      externalBuffer3: {length: bufferSize3, nullable: true}
      externalBuffer4: {length: bufferSize4, nullable: true}
      externalBuffer5: {length: bufferSize5, nullable: true}
