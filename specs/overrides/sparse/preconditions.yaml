# Arguments at which a library aborts, crashes or never returns, and so are refused first.
format: 2
libraries: hipsparse rocsparse
types:
  - match: hipsparseSpGEMMDescr_t
    reason: A product can be copied only once it is computed.
    facts: has_product
routines:
  - match: hipsparseCreate{,Const}{Sp,Dn,Coo,Cs,Blocked}* hipsparseSp{VV,MV,MM,SV,SM,GEMM}* hipsparseSDDMM*
    reason: hipSPARSE throws a C++ exception for a type that rocSPARSE lacks.
    parameters:
      valueType computeType:
        requires: >-
          on_cuda or self in (HIP_R_32F, HIP_R_64F, HIP_C_32F, HIP_C_64F)
          or on_rocm_5 == 0 and self in (HIP_R_8I, HIP_R_32I)
          or on_rocm_5 + on_rocm_6 == 0 and self in (HIP_R_16F, HIP_R_16BF)
        expected: a type that this release of hipSPARSE has, since it aborts on any other
      "{,coo,ell}IdxType cs[rc]{Row,Col}{Offsets,Ind}Type":
        requires: on_cuda or self != HIPSPARSE_INDEX_16U
        expected: 32- or 64-bit indices, since hipSPARSE aborts on any other
  - match: hipsparseSpGEMM_createDescr
    reason: It holds no product yet.
    parameters:
      descr: {remembers: {has_product: 0}}
  - match: hipsparseSpGEMM_compute
    reason: Without a buffer it is only a query.
    parameters:
      spgemmDescr: {remembers: {has_product: externalBuffer2 is not None or self.has_product}}
  - match: hipsparseSpGEMM_copy
    reason: hipSPARSE copies from the buffers of the earlier stages, without looking for them.
    parameters:
      spgemmDescr:
        requires: on_cuda or self.has_product
        expected: a descriptor for which hipsparseSpGEMM_compute has succeeded
  - match: rocsparse_csrgemm_symbolic
    reason: It uses the sizes before it checks them.
    parameters:
      m n k: {requires: self >= 0, expected: "no negative size, on which rocSPARSE crashes"}
  - match: rocsparse_csritilu0_preprocess
    reason: It follows a null pointer for any other type.
    parameters:
      datatype:
        requires: >-
          self in (rocsparse_datatype_f32_r, rocsparse_datatype_f64_r,
          rocsparse_datatype_f32_c, rocsparse_datatype_f64_c)
        expected: a real or complex type of single or double precision
  - match: rocsparse_?check_matrix_<format>
    each: [{format: csr, size: m, line: row}, {format: csc, size: n, line: column}]
    reason: It divides by the number of <line>s.
    parameters:
      <size>: {requires: self != 0, expected: "at least one <line>, since rocSPARSE divides by it"}
  - match: hipsparse?gemvi{,_bufferSize}
    reason: cuSPARSE divides by the number of rows of op(A).
    parameters:
      m:
        requires: on_rocm or (m if transA == HIPSPARSE_OPERATION_NON_TRANSPOSE else n) != 0
        expected: at least one row in op(A), since cuSPARSE divides by their number
