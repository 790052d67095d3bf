"""Descriptors made from NumPy's arrays, and each generic sparse routine run through its stages."""

import numpy as np
import scipy.sparse

import hipbind
from hipbind import hip
from hipbind import hipsparse as hs
from hipbind import rocsparse as rs

BLOCK = 2
DENSE = "by row", "by column"
ALPHA, BETA = 2.0, 3.0


def _on_device(*arrays):
    return [hipbind.to_device(np.ascontiguousarray(each)) for each in arrays]


def _work(size):
    return hipbind.empty(size, "u1") if size else None


def _parts(form, matrix, index):
    """The counts and the arrays of a sparse matrix."""
    if form == "bell":  # every block is there
        rows, cols = (side // BLOCK for side in matrix.shape)
        blocks = matrix.reshape(rows, BLOCK, cols, BLOCK).transpose(2, 0, 1, 3)
        indices = np.repeat(np.arange(cols, dtype=index), rows)
        return (*matrix.shape, 0, BLOCK, matrix.shape[1]), _on_device(indices, blocks.ravel())
    sparse = scipy.sparse.csr_array(matrix)
    sparse = sparse.tobsr((BLOCK, BLOCK)) if form == "bsr" else sparse.asformat(form)
    structure = (sparse.row, sparse.col) if form == "coo" else (sparse.indptr, sparse.indices)
    arrays = _on_device(*(each.astype(index) for each in structure), sparse.data.ravel())
    if form == "bsr":
        return (*(side // BLOCK for side in matrix.shape), len(sparse.data), 0, BLOCK), arrays
    return (*matrix.shape, sparse.nnz), arrays


class _Library:
    """Each has `TYPES` and `INDICES` of 4 and 8 bytes. A 0 is the default of an enum."""

    def has(self, form):
        return form in self.creators or form in DENSE

    def operand(self, form, contents, index="i4"):
        """Each of its arrays is in an allocation of exactly its size."""
        value, indices = self.TYPES[contents.itemsize == 8], self.INDICES[index == "i8"]
        if form == "vector":
            arrays = _on_device(contents)
            return self.creators[form](len(contents), *arrays, value)
        if form == "sparse vector":
            arrays = _on_device(np.arange(len(contents), dtype=index), contents)
            sizes = len(contents), len(contents)
            return self.creators[form](*sizes, *arrays, indices, 0, value)
        if form in DENSE:
            lines = contents if form == "by row" else contents.T
            sizes, arrays = (*contents.shape, max(lines.shape[1], 1)), _on_device(lines.ravel())
            return self.creators["matrix"](*sizes, *arrays, value, self.ORDERS[DENSE.index(form)])
        sizes, arrays = _parts(form, contents, index)
        types = [indices] * (1 if form in ("coo", "bell") else 2)
        return self.creators[form](*sizes, *arrays, *types, 0, value)


class RocSparse(_Library):
    TYPES = rs.rocsparse_datatype_f32_r, rs.rocsparse_datatype_f64_r
    INDICES = rs.rocsparse_indextype_i32, rs.rocsparse_indextype_i64
    ORDERS = rs.rocsparse_order_row, rs.rocsparse_order_column
    OPERATIONS = rs.rocsparse_operation_none, rs.rocsparse_operation_transpose
    COMPUTE = TYPES[1]

    def __init__(self):
        self.handle = rs.rocsparse_create_handle()
        names = {"vector": "dnvec", "sparse vector": "spvec", "matrix": "dnmat"}
        names |= {form: form for form in ("csr", "csc", "coo", "bsr", "bell")}
        self.creators = {key: getattr(rs, f"rocsparse_create_{names[key]}_descr") for key in names}

    def _staged(self, routine, *arguments):
        """The first stage is the query, the second prepares and the third computes."""
        size = routine(self.handle, *arguments, self.COMPUTE, 0, 1, 0, None)
        work = _work(max(size, 4))
        for stage in (2, 3):
            routine(self.handle, *arguments, self.COMPUTE, 0, stage, size, work)

    def _described(self, name, **inputs):
        descriptor = getattr(rs, f"rocsparse_create_{name}_descr")()
        given = {"alg": 0, "scalar_datatype": self.COMPUTE, "compute_datatype": self.COMPUTE}
        for key, value in (given | inputs).items():
            member = getattr(rs, f"rocsparse_{name}_input_{key}")
            getattr(rs, f"rocsparse_{name}_set_input")(self.handle, descriptor, member, value)
        return descriptor

    def _asked_by_stage(self, name, stages, *arguments, error=(None,)):
        for stage in stages:
            size = getattr(rs, f"rocsparse_{name}_buffer_size")(
                self.handle, *arguments, stage, *error
            )
            getattr(rs, f"rocsparse_{name}")(
                self.handle, *arguments, stage, size, _work(size), *error
            )

    def axpby(self, x, y):
        rs.rocsparse_axpby(self.handle, ALPHA, x, BETA, y)

    def gather(self, y, x):
        rs.rocsparse_gather(self.handle, y, x)

    def scatter(self, x, y):
        rs.rocsparse_scatter(self.handle, x, y)

    def rot(self, x, y):
        rs.rocsparse_rot(self.handle, ALPHA, BETA, x, y)

    def spvv(self, x, y):
        arguments = self.handle, self.OPERATIONS[0], x, y, self.COMPUTE
        size = rs.rocsparse_spvv(*arguments, 0, None).buffer_size
        rs.rocsparse_spvv(*arguments, size, _work(size))

    def spmv(self, op_a, a, x, y):
        self._staged(rs.rocsparse_spmv, op_a, ALPHA, a, x, BETA, y)

    def v2_spmv(self, op_a, a, x, y):
        descriptor = self._described("spmv", operation=op_a)
        alpha, beta = np.array([ALPHA]), np.array([BETA])
        for stage in rs.rocsparse_v2_spmv_stage:
            size = rs.rocsparse_v2_spmv_buffer_size(self.handle, descriptor, a, x, y, stage, None)
            operands = alpha, a, x, beta, y
            rs.rocsparse_v2_spmv(self.handle, descriptor, *operands, stage, size, _work(size), None)

    def spmm(self, op_a, op_b, a, b, c):
        self._staged(rs.rocsparse_spmm, op_a, op_b, ALPHA, a, b, BETA, c)

    def sddmm(self, op_a, op_b, a, b, c):
        arguments = self.handle, op_a, op_b, ALPHA, a, b, BETA, c, self.COMPUTE, 0
        work = _work(max(rs.rocsparse_sddmm_buffer_size(*arguments), 4))
        rs.rocsparse_sddmm_preprocess(*arguments, work)
        rs.rocsparse_sddmm(*arguments, work)

    def spsv(self, op_a, a, x, y):
        self._staged(rs.rocsparse_spsv, op_a, ALPHA, a, x, y)

    def spitsv(self, op_a, a, x, y):
        def routine(handle, *arguments):
            return rs.rocsparse_spitsv(handle, 20, None, None, *arguments).buffer_size

        self._staged(routine, op_a, ALPHA, a, x, y)

    def sptrsv(self, op_a, a, x, y):
        policy = rs.rocsparse_analysis_policy_force
        inputs = {"operation": op_a, "scalar_alpha": ALPHA, "analysis_policy": policy}
        descriptor = self._described("sptrsv", **inputs)
        self._asked_by_stage("sptrsv", rs.rocsparse_sptrsv_stage, descriptor, a, x, y)

    def spsm(self, op_a, op_b, a, b, c):
        self._staged(rs.rocsparse_spsm, op_a, op_b, ALPHA, a, b, c)

    def sptrsm(self, op_a, op_b, a, b, c):
        inputs = {"operation_A": op_a, "operation_X": op_b, "scalar_alpha": ALPHA}
        descriptor = self._described("sptrsm", **inputs, analysis_policy=1)
        self._asked_by_stage("sptrsm", rs.rocsparse_sptrsm_stage, descriptor, a, b, c)

    def spgemm(self, a, b, d, c):
        self._staged(rs.rocsparse_spgemm, *[self.OPERATIONS[0]] * 2, ALPHA, a, b, BETA, d, c)

    def spgeam(self, a, b, c):
        inputs = dict.fromkeys(("operation_A", "operation_B"), self.OPERATIONS[0])
        descriptor = self._described("spgeam", **inputs, scalar_alpha=ALPHA, scalar_beta=BETA)
        stages = rs.rocsparse_spgeam_stage_analysis, rs.rocsparse_spgeam_stage_compute
        self._asked_by_stage("spgeam", stages, descriptor, a, b, c)

    def sparse_to_dense(self, a, b):
        size = rs.rocsparse_sparse_to_dense(self.handle, a, b, 0, 0, None)
        rs.rocsparse_sparse_to_dense(self.handle, a, b, 0, size, _work(size))

    def dense_to_sparse(self, a, b):
        size = np.zeros(1, "u8")
        rs.rocsparse_dense_to_sparse(self.handle, a, b, 0, size, None)
        work = _work(int(size[0]))
        for given in (None, size):
            rs.rocsparse_dense_to_sparse(self.handle, a, b, 0, given, work)

    def sparse_to_sparse(self, a, b):
        descriptor = rs.rocsparse_create_sparse_to_sparse_descr(a, b, 0)
        rs.rocsparse_sparse_to_sparse_permissive(descriptor)
        self._asked_by_stage("sparse_to_sparse", (0, 1), descriptor, a, b, error=())

    def extract(self, a, b):
        descriptor = rs.rocsparse_create_extract_descr(a, b, 0)
        self._asked_by_stage("extract", (0, 1), descriptor, a, b, error=())


class HipSparse(_Library):
    TYPES = hip.HIP_R_32F, hip.HIP_R_64F
    INDICES = hs.HIPSPARSE_INDEX_32I, hs.HIPSPARSE_INDEX_64I
    ORDERS = hs.HIPSPARSE_ORDER_ROW, hs.HIPSPARSE_ORDER_COL
    OPERATIONS = hs.HIPSPARSE_OPERATION_NON_TRANSPOSE, hs.HIPSPARSE_OPERATION_TRANSPOSE
    COMPUTE = TYPES[1]

    def __init__(self):
        self.handle = hs.hipsparseCreate()
        names = {"vector": "DnVec", "sparse vector": "SpVec", "matrix": "DnMat"}
        names |= {form: form.title() for form in ("csr", "csc", "coo")}
        self.creators = {key: getattr(hs, f"hipsparseCreate{names[key]}") for key in names}

    def _staged(self, name, stages, *arguments):
        work = _work(getattr(hs, f"hipsparse{name}_bufferSize")(self.handle, *arguments))
        for stage in stages:
            getattr(hs, f"hipsparse{name}{stage}")(self.handle, *arguments, work)

    def axpby(self, x, y):
        hs.hipsparseAxpby(self.handle, ALPHA, x, BETA, y)

    def gather(self, y, x):
        hs.hipsparseGather(self.handle, y, x)

    def scatter(self, x, y):
        hs.hipsparseScatter(self.handle, x, y)

    def rot(self, x, y):
        hs.hipsparseRot(self.handle, ALPHA, BETA, x, y)

    def spvv(self, x, y):
        arguments = self.handle, self.OPERATIONS[0], x, y
        size = hs.hipsparseSpVV_bufferSize(*arguments, 0.0, self.COMPUTE)
        hs.hipsparseSpVV(*arguments, self.COMPUTE, _work(size))

    def spmv(self, op_a, a, x, y):
        algorithm = hs.HIPSPARSE_SPMV_CSR_ALG2  # the default does not transpose
        is_compressed = hs.hipsparseSpMatGetFormat(a) != hs.HIPSPARSE_FORMAT_COO
        arguments = op_a, ALPHA, a, x, BETA, y, self.COMPUTE, algorithm if is_compressed else 0
        self._staged("SpMV", ("_preprocess", ""), *arguments)

    def spmm(self, op_a, op_b, a, b, c):
        self._staged("SpMM", ("_preprocess", ""), op_a, op_b, ALPHA, a, b, BETA, c, self.COMPUTE, 0)

    def sddmm(self, op_a, op_b, a, b, c):
        self._staged(
            "SDDMM", ("_preprocess", ""), op_a, op_b, ALPHA, a, b, BETA, c, self.COMPUTE, 0
        )

    def spsv(self, op_a, a, x, y):
        arguments = op_a, ALPHA, a, x, y, self.COMPUTE, 0, hs.hipsparseSpSV_createDescr()
        self._staged("SpSV", ("_analysis",), *arguments)
        hs.hipsparseSpSV_solve(self.handle, *arguments)

    def spsm(self, op_a, op_b, a, b, c):
        arguments = op_a, op_b, ALPHA, a, b, c, self.COMPUTE, 0, hs.hipsparseSpSM_createDescr()
        self._staged("SpSM", ("_analysis", "_solve"), *arguments)

    def product(self, a, b, c):
        descriptor, plain = hs.hipsparseSpGEMM_createDescr(), self.OPERATIONS[0]
        arguments = self.handle, plain, plain, ALPHA, a, b, 0.0, c, self.COMPUTE, 0, descriptor
        for stage in (hs.hipsparseSpGEMM_workEstimation, hs.hipsparseSpGEMM_compute):
            size = stage(*arguments, 0, None)
            stage(*arguments, size, _work(size))

    def sparse_to_dense(self, a, b):
        self._staged("SparseToDense", ("",), a, b, 0)

    def dense_to_sparse(self, a, b):
        self._staged("DenseToSparse", ("_analysis", "_convert"), a, b, 0)
