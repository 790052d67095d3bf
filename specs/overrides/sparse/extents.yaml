# How much of each array hipSPARSE and rocSPARSE touch, where their documentation is silent or wrong.
format: 2
libraries: hipsparse rocsparse
synonyms:
  trans: trans transA
  NONE: HIPSPARSE_OPERATION_NON_TRANSPOSE rocsparse_operation_none
  BY_ROW: HIPSPARSE_DIRECTION_ROW rocsparse_direction_row
  NUMERIC: HIPSPARSE_ACTION_NUMERIC rocsparse_action_numeric
  dir: dir dirA
  hyb: hyb hybA
  m: m mb
  n: n nb
  k: k kb
  nnz: nnz nnzb nnz_A
  nnz_A: nnz_A nnzb_A
  nnz_B: nnz_B nnzb_B
  nnz_D: nnz_D nnzb_D
  height: row_block_dim row_block_dim_A block_dim
  width: col_block_dim col_block_dim_A block_dim
  csr_val: csr_val csrValA csrSortedVal csrSortedValA
  csr_row_ptr: csr_row_ptr csrRowPtrA csrSortedRowPtr csrSortedRowPtrA
  csr_col_ind: csr_col_ind csrColIndA csrSortedColInd csrSortedColIndA
  bsr_val: bsr_val bsrValA bsrSortedValA bsrSortedValA_valM
  bsr_col_ind: bsr_col_ind bsrColIndA bsrSortedColIndA
  bsr_row_ptr: bsr_row_ptr bsrRowPtrA bsrRowPtrC
  offsets_C: csr_row_ptr_C csrSortedRowPtrC bsr_row_ptr_C
  counts: nnz_per_row nnz_per_rows nnz_per_column nnz_per_columns
terms:
  BLOCK_ROWS: [mb, (m + height - 1) // height]
  ROWS_C: [(mb * height + row_block_dim_C - 1) // row_block_dim_C, m]
  BLOCK_C: [row_block_dim_C * col_block_dim_C, height * width, 1]
  # These are on the device, and so are known only in the debug mode.
  ENTRIES: ["csr_row_ptr[m] - csr_row_ptr[0]", "csc_col_ptr[n] - csc_col_ptr[0]"]
  BLOCKS: bsr_row_ptr[BLOCK_ROWS] - bsr_row_ptr[0]
  ENTRIES_C: offsets_C[ROWS_C] - offsets_C[0]
types:
  - match: hipsparseHybMat_t rocsparse_hyb_mat
    reason: A conversion gives it a shape that later routines do not repeat.
    facts: rows cols entries
routines:
  # Sparse vectors
  - match: "?{axpyi,doti,dotci,gthr,gthrz,roti,sctr}"
    reason: The dense vector reaches as far as the largest index.
    parameters:
      y: {length: max(x_ind) - idx_base + 1, when: nnz > 0}
  - match: "?gemvi"
    reason: op(A) takes a sparse vector to y.
    parameters:
      A: {rows: m, cols: n, when: nnz > 0}
      y: {length: m if trans == NONE else n}

  # Offsets are read even if there are no entries, except here.
  - match: >-
      ?{csr,bsr}mv{,_analysis} ?{csr2csc,gebsr2gebsc,csr2csr_compress,csru2csr,csr2csru} Csr2cscEx2
      {,X}csrsort ?prune_csr2csr_nnz{,ByPercentage} {,X}gebsr2gebsr_nnz
    reason: It returns before it reads an empty matrix.
    parameters:
      "?sr{,Sorted}RowPtr{,A}": {when: "min(m, n, nnz) > 0"}
  - match: "?csrcolor {,?}csritilu0_* ?csritsv_{analysis,solve*} {,X}csr2coo"
    reason: It returns before it reads an empty matrix.
    parameters:
      csr_row_ptr: {when: "min(m, nnz) > 0"}

  # Products
  - match: "?csrmv"
    reason: The offsets are not read if A has no entries.
    parameters:
      csr_val csr_col_ind: {when: none}
  - match: "?{csr,coo}mv"
    reason: op(A) takes x to y, and if A has no entries x is not read but y is still scaled.
    parameters:
      x: {length: n if trans == NONE else m, when: "min(m, n, nnz) > 0"}
      y: {length: m if trans == NONE else n}
  - match: "?check_matrix_ell"
    reason: Every row has ell_width entries.
    parameters:
      ell_val ell_col_ind: {length: m * ell_width, when: m > 0 and n > 0}
  - match: "?ellmv"
    reason: Every row has ell_width entries, and op(A) takes x to y.
    parameters:
      ell_val ell_col_ind: {length: m * ell_width, when: m > 0 and n > 0}
      x: {length: n if trans == NONE else m, when: "min(m, n, ell_width) > 0"}
      y: {length: m if trans == NONE else n}
  - match: "?csr2hyb"
    reason: The matrix knows its shape from now on.
    parameters:
      hyb: {remembers: {rows: m, cols: n, entries: ENTRIES}}
  - match: copy_hyb_mat
    reason: The copy has the same shape.
    parameters:
      dest: {remembers: {rows: src.rows, cols: src.cols, entries: src.entries}}
  - match: "?hybmv"
    reason: op(A) takes x to y.
    parameters:
      x: {length: hyb.cols if trans == NONE else hyb.rows, when: hyb.rows > 0 and hyb.cols > 0}
      y: {length: hyb.rows if trans == NONE else hyb.cols}
  - match: >-
      ?{,ge}bsr{mv,mm} ?bsrxmv ?bsr{sv,sm,ic0,ilu0}{,2}{,_analysis,_solve} ?bsrmv_analysis
      ?bsrpad_value ?gebsr2gebsr ?gebsr2gebsc ?check_matrix_gebs[rc]
    reason: Each entry is a whole block.
    parameters:
      bsr_val bsc_val: {length: nnzb * height * width, when: mb > 0}
      bsr_col_ind bsc_row_ind: {length: nnzb, when: mb > 0}
  - match: "?{,ge}bsrmv ?bsrxmv"
    reason: The vectors are padded to whole blocks.
    parameters:
      x: {length: nb * width, when: mb > 0 and nnzb > 0}
      y: {length: mb * height}
  - match: "?bsrxmv"
    reason: Only the rows in the mask are used, and without a mask all are.
    parameters:
      bsr_mask_ptr: {when: mb > 0, nullable: true}
  - match: "?csrmm{,2}"
    reason: A has m rows and k columns as it is stored.
    parameters:
      C: {rows: m if trans == NONE else k, cols: n}
  - match: hipsparse?csrmm
    reason: B has a row for each column of op(A).
    parameters:
      B: {rows: k if trans == NONE else m, cols: n, when: "min(m, k) > 0"}
  - match: rocsparse_?csrmm hipsparse?csrmm2
    reason: op(B) has a row for each column of op(A).
    parameters:
      B:
        rows: (k if trans == NONE else m) if trans_B == NONE else n
        cols: n if trans_B == NONE else (k if trans == NONE else m)
        when: min(m, k) > 0
  - match: "?{,ge}bsrmm"
    reason: The dense matrices are padded to whole blocks.
    parameters:
      B:
        rows: kb * width if trans_B == NONE else n
        cols: n if trans_B == NONE else kb * width
        when: mb > 0 and nnzb > 0
      C: {rows: mb * height, cols: n}
  - match: "?gemmi"
    reason: A dense m by k matrix times a sparse one, which is stored by its n columns.
    parameters:
      A: {rows: m, cols: k, when: n > 0 and nnz > 0}
      csr_row_ptr cscColPtrB: {length: n + 1, when: "min(m, n, k) > 0"}
      C: {rows: m, cols: n}

  # Sums and products of sparse matrices
  - match: "{,?}{csr,bsr}geam{,2}{,_nnz,_nnzb}"
    reason: All the offsets are read unless both terms are empty.
    parameters:
      "?sr{,Sorted}RowPtr[ABC]": {when: "min(m, n, nnz_A + nnz_B) > 0"}
  - match: "{,?}{csr,bsr}gemm{,2}{,_nnz,_nnzb,_symbolic,_numeric}"
    reason: An empty term is left out, and the other is not. No operand can be transposed.
    parameters:
      "?sr{Val,RowPtr,ColInd}[AB]": {when: "min(m, n, k, nnz_A, nnz_B) > 0"}
      "?sr{Val,RowPtr,ColInd}D": {when: "min(m, n, nnz_D) > 0"}
      "?sr{Val,RowPtr,ColInd}C": {when: "min(m, n) > 0"}
      "?srRowPtrA": {length: m + 1}
      "?srRowPtrB": {length: k + 1}
  - match: "?bsrge{am,mm}"
    reason: Each entry is a whole block.
    parameters:
      bsr_val_A: {length: nnzb_A * height * width}
      bsr_val_B: {length: nnzb_B * height * width}
      bsr_val_D: {length: nnzb_D * height * width}
  - match: "?bsrgeam"
    reason: It returns at once if there are no rows or no columns.
    parameters:
      bsr_val_[AB]: {when: "min(mb, nb) > 0"}
  - match: rocsparse_?{csr,bsr}gemm{,_numeric} hipsparse?csrgemm2
    reason: A null multiplier leaves its term out.
    parameters:
      "?sr{Val,RowPtr,ColInd}[AB]": {nullable: alpha is None}
      "?sr{Val,RowPtr,ColInd}D": {nullable: beta is None}
  - match: "{csr,bsr}gemm_{nnz,nnzb,symbolic} Xcsrgemm2Nnz"
    reason: The size query has told the info which terms there are.
    parameters:
      "?sr{RowPtr,ColInd}[ABD]": {nullable: true}

  # Solvers
  - match: "?bsrsv{,2}_solve"
    reason: A triangular system of mb block rows.
    parameters:
      f x y: {length: mb * block_dim}
  - match: "?csrsm{,2}_solve"
    reason: op(B) has a column for each right-hand side.
    parameters:
      B: {rows: m if trans_B == NONE else nrhs, cols: nrhs if trans_B == NONE else m}
  - match: "?csrsm{,2}_analysis"
    reason: Only A is analysed.
    parameters:
      B: {unsized: unread}
  - match: "?bsrsm{,2}_solve"
    reason: op(B) and op(X) have a column for each right-hand side.
    parameters:
      B X:
        rows: mb * block_dim if trans_X == NONE else nrhs
        cols: nrhs if trans_X == NONE else mb * block_dim
  - match: "?csritsv_solve{,_ex} spitsv"
    reason: One norm for each step that it may take.
    parameters:
      host_history: {length: host_nmaxiter, nullable: true}
  - match: "?csritilu0_compute{,_ex}"
    reason: The factors have the entries of the matrix.
    parameters:
      ilu0: {length: nnz, when: m > 0}
  - match: "?csritilu0_history"
    reason: The work buffer holds the number of steps that were taken.
    parameters:
      data: {unsized: contents}
  - match: "?gtsv{,2}{,_no_pivot}"
    reason: Three diagonals of m elements, and n right-hand sides.
    parameters:
      dl d du: {length: m, when: n > 0}
      B: {rows: m, cols: n}
  - match: "?gtsv{2,_no_pivot_}StridedBatch"
    reason: Each system's diagonals and right-hand side have m elements.
    parameters:
      dl d du x: {length: m, batch: batch_count, stride: batch_stride}
  - match: rocsparse_?g[tp]sv_interleaved_batch
    reason: Each row holds one element of every system.
    parameters:
      ds dl d du dw x: {length: batch_count, batch: m, stride: batch_stride}
  - match: hipsparse?g[tp]svInterleavedBatch
    reason: Each row holds one element of every system.
    parameters:
      ds dl d du dw x: {length: m * batchCount, when: m > 0}
  - match: "?csrcolor"
    reason: One colour for each row, and its place in an optional ordering.
    parameters:
      coloring: {length: m, when: nnz > 0}
      reordering: {length: m, when: nnz > 0, nullable: true}

  # Conversions between dense and sparse
  - match: >-
      ?{dense2coo,dense2csr,dense2csc,coo2dense,csr2dense,csc2dense,nnz}
      ?prune_dense2csr{,_nnz}{,ByPercentage}
    reason: The dense matrix is m by n.
    parameters:
      A: {rows: m, cols: n}
  - match: "?nnz"
    reason: One count for each row, or each column. Without rows, rocSPARSE clears n either way.
    parameters:
      nnz_per_row_column{,s}:
        length: m if dir == BY_ROW and (m > 0 or on_cuda) else n
        nullable: m == 0 or n == 0
  - match: "?dense2{csr,coo}"
    reason: One count for each row.
    parameters:
      nnz_per_row{,s}: {length: m, when: n > 0}
  - match: "?csc2dense cscsort Xcscsort ?check_matrix_csc"
    reason: One offset for each column, and one for the end.
    parameters:
      csc_col_ptr: {length: n + 1, when: m > 0 and n > 0}

  # Conversions between sparse formats
  - match: "?csr2csc Csr2cscEx2"
    reason: The values are touched only if they are to be copied.
    parameters:
      cs[rc]{,Sorted}Val: {length: nnz, when: "min(m, n) > 0 and copy_values == NUMERIC"}
  - match: Csr2cscEx2
    reason: hipSPARSE copies 8-bit values whatever the action is.
    parameters:
      cs[rc]Val: {when: "min(m, n) > 0 and (copy_values == NUMERIC or on_rocm and valType == HIP_R_8I)"}
  - match: "?gebsr2gebsc"
    reason: The values are touched only if they are to be copied.
    parameters:
      bs[rc]_val: {when: "min(mb, nb) > 0 and copy_values == NUMERIC"}
  - match: hipsparse?gebsr2gebsc
    reason: One offset for each block row or column, and one for the end.
    parameters:
      bsrRowPtr: {length: mb + 1}
      bscColPtr: {length: nb + 1}
  - match: "?{csr2csru,csru2csr}"
    reason: The matrix is sorted, or put back, in place.
    parameters:
      csrVal csrColInd: {length: nnz, when: m > 0 and n > 0}
      csrRowPtr: {length: m + 1}
  - match: "?{,ge}bsr2csr"
    reason: Each block row becomes as many rows as a block has.
    parameters:
      csr_row_ptr{,C}: {length: mb * height + 1, when: mb > 0 and nb > 0}
  - match: "{,?}csr2{,ge}bsr{,_nnz}"
    reason: The last block row is padded.
    parameters:
      bsr_row_ptr{,C}: {length: BLOCK_ROWS + 1, when: m > 0 and n > 0}
  - match: "{,?}gebsr2gebsr{,_nnz}"
    reason: The last block row is padded.
    parameters:
      bsr_row_ptr_C: {length: ROWS_C + 1}
  - match: gebsr2gebsr_nnz Xgebsr2gebsrNnz
    reason: One index for each block.
    parameters:
      bsr_col_ind: {length: nnzb, when: mb > 0 and nb > 0}
  - match: "?hyb2csr"
    reason: One offset for each row, and one for the end.
    parameters:
      csr_row_ptr: {length: hyb.rows + 1, when: hyb.rows > 0 and hyb.cols > 0}
      csr_val csr_col_ind: {length: hyb.entries}
  - match: "{,X}c??sort{,ByRow,ByColumn}"
    reason: The permutation is optional, and is a vector though hipfort has it as a matrix.
    parameters:
      P perm: {length: nnz, nullable: true}

  # Arrays whose entries no argument counts
  - match: >-
      ?{cs[rc]2dense,csr2ell,ell2csr,csr2hyb,nnz_compress} ?prune_dense2csr{,ByPercentage}
      {,?}csr2{,ge}bsr{,_nnz}
    reason: The offsets count them.
    parameters:
      cs[rc]{,Sorted}{Val,RowInd,ColInd}{,A}: {length: ENTRIES}
  - match: "?{,ge}bsr2csr ?csr2{,ge}bsr"
    reason: The offsets count the blocks.
    parameters:
      bsr_col_ind{,A,C}: {length: BLOCKS}
      bsr_val{,A,C}: {length: BLOCKS * height * width}
  - match: "?{,ge}bsr2csr"
    reason: Every value of a block becomes an entry, even a zero.
    parameters:
      csr{Val,ColInd}{,C}: {length: BLOCKS * height * width}
  - match: "?{csr,bsr}ge{am,mm}{,2} ?gebsr2gebsr ?prune_csr2csr{,ByPercentage}"
    reason: The offsets of the result count them.
    parameters:
      "?sr{,Sorted}ColIndC": {length: ENTRIES_C}
      "?sr{,Sorted}ValC": {length: ENTRIES_C * BLOCK_C}
  - match: "?dense2{coo,csr,csc} ?csr2csr_compress"
    reason: An earlier stage has counted those of each row or column.
    parameters:
      c??{Val,RowInd,ColInd} csr{Val,ColInd}C: {length: sum(counts)}

  # The offsets of a result are written even if it is empty, unless it has no rows and no array.
  - match: "?prune_dense2csr_nnz{,ByPercentage} ?dense2csr {,X}coo2csr ell2csr_nnz"
    reason: One for each row, and one for the end.
    parameters:
      csr_row_ptr: {when: m >= 0, nullable: m == 0}
  - match: "?{csr2csc,dense2csc} Csr2cscEx2"
    reason: One for each column, and one for the end.
    parameters:
      csc{,Sorted}ColPtr: {length: n + 1, nullable: n == 0}
  - match: >-
      {,X}{csr,bsr}ge{am,mm}{,2}_{nnz,nnzb} {,X}{csr2bsr,csr2gebsr,gebsr2gebsr}_nnz
      ?prune_csr2csr_nnz{,ByPercentage} ?csr2csr_compress
    reason: Whether a null one will do is for the library to say.
    parameters:
      "?sr{,Sorted}RowPtrC bsr_row_ptr": {when: none, nullable: true}
  - match: "?{,ge}bsr2csr ?gebsr2gebs[rc]"
    reason: Whether a null one will do is for the library to say.
    parameters:
      csr_row_ptr{,C} bsr_row_ptr_C bsc_col_ptr: {when: none, nullable: true}

  - match: "?check_matrix_{csr,csc,gebsr,gebsc}"
    reason: The ends of the offsets are read even if the matrix is empty.
    parameters:
      "?s?{Row,Col}Ptr": {when: none, nullable: true}

  # Size queries
  - match: "*_bufferSize{,Ext}"
    except: "sp{geam,trsv,trsm}_* v2_spmv_* *csr2gebsr_* csritilu0_*"
    reason: Only the sizes count.
    parameters:
      "{?sr*,csc*,bsc*,coo*,ell_*,A,B,ds,dl,d,du,dw,x}": {unsized: unread}
  - match: "?csr2gebsr_bufferSize"
    reason: It reads the ends of the offsets.
    parameters:
      csr_val csr_col_ind: {unsized: unread}
