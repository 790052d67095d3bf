"""Which routines belong together: earlier stages, size queries, and later users of kept arrays."""

import re
from functools import cache
from operator import eq

from hipbind_runtime import declare
from tests.witnesses import facts

# What must come first, on the same arguments: a routine's name, and the name of that one.
_EARLIER = {
    r"(.*(?:sv|sm|SV|SM)2?)_solve(?:_ex)?": r"\1_analysis",
    r"(.*sr(?:ilu|ic)02?)": r"\1_analysis",
    r"(rocsolver_.csrrf)_(?:refact.*|solve)": r"\1_analysis",
    r"rocsolver_[sc]stein": "rocsolver_sstebz",
    r"rocsolver_[dz]stein": "rocsolver_dstebz",
    r"(hipsolver(?:Dn)?)X(gesvdj|syevj)Get.*": r"\1D\2",
    r"(...sparse_?.)hyb(?:mv|2csr)": r"\1csr2hyb",
    r"rocsparse_(?:check_matrix_hyb|hyb2csr_|copy_hyb).*": "rocsparse_scsr2hyb",
    r"(rocsparse_).(csrge[am]m|ell2csr|csr2(?:ge)?bsr|gebsr2gebsr)": r"\1\2_nnz",
    r"(rocsparse_).(bsrge[am]m)": r"\1\2_nnzb",
    r"rocsparse_csrgemm_symbolic": "rocsparse_csrgemm_nnz",
    r"rocsparse_.csrgemm_numeric": "rocsparse_csrgemm_symbolic",
    r"(rocsparse_.prune_.*2csr)(_by_percentage|)": r"\1_nnz\2",
    r"hipsparse.(csrge[am]m2?|csr2(?:ge)?bsr|gebsr2gebsr)": r"hipsparseX\1Nnz",
    r"(hipsparse.prune.*2csr)(ByPercentage|)": r"\1Nnz\2",
    r"(hipsparse.)csr2csru": r"\1csru2csr",
    r"hipsparseX(.*)_zeroPivot": r"hipsparseS\1_analysis",
    r"rocsparse_.csritilu0_compute.*": "rocsparse_csritilu0_preprocess",
    r"(rocsparse_.csritilu0)_history": r"\1_compute",
    r"(hipsparseSpGEMM)_compute": r"\1_workEstimation",
    r"(hipsparseSpGEMM)_copy": r"\1_compute",
    r"(hipsparseSpGEMMreuse)_nnz": r"\1_workEstimation",
    r"(hipsparseSpGEMMreuse)_copy": r"\1_nnz",
    r"(hipsparseSpGEMMreuse)_compute": r"\1_copy",
    r"(hipsparseDenseToSparse)_convert": r"\1_analysis",
    r"(hipsparse(?:SpMM|SDDMM))": r"\1_preprocess",
    r"rocsparse_extract_nnz": "rocsparse_extract",
    r"rocsparse_(sptrs[vm])_get_output": r"rocsparse_\1",
    r"rocblas_stop_(device_memory_size_query)": r"rocblas_start_\1",
    r"(rocsolver_log)_(?!begin).*": r"\1_begin",
    r"hipsolverRf(?:Analyze|ResetValues|Access.*|Extract.*)": "hipsolverRfSetupDevice",
    r"hipsolverRf(?:Refactor|Solve)": "hipsolverRfAnalyze",
}
ALIASES = {"src": "hyb", "info": "params"}  # what an earlier routine calls the same object
# What uses the whole of each array that a routine only keeps.
_LATER = {
    r"(hipsparse).*(?:DnMat|BlockedEll|Csc).*": r"\1SpMM",
    r"(rocsparse).*(?:dnmat|bell).*": r"\1_spmm",
    r"(rocsparse).*sell.*": r"\1_v2_spmv",
    r"(hipsparse).*SpVec.*": r"\1Scatter",
    r"(rocsparse).*spvec.*": r"\1_scatter",
    r"(hipsparse)(?:Create.*|.*Set(?:Pointers|Values))": r"\1SpMV",
    r"(rocsparse)_(?:create.*|.*set_(?:pointers|values))": r"\1_spmv",
    r"(...sparse_?)d?([sdczSDCZ].srilu02?)_numeric_?[bB]oost": r"\1\2",
}


def _look_up(table, routine):
    for pattern, template in table.items():
        if match := re.fullmatch(pattern, routine.name):
            return facts.routines(routine.library).get(match.expand(template))
    return None


@cache
def earlier(routine):
    return _look_up(_EARLIER, routine)


@cache
def later(routine):
    return _look_up(_LATER, routine) if any(map(is_kept, routine.memory.values())) else None


def is_kept(role):
    return getattr(facts.item_of(role), "kept", False)


@cache
def stage_of(routine):
    """The parameter by which one routine is each of its stages in turn."""
    return next((name for name in routine.values if name.endswith("stage")), None)


@cache
def query_of(routine):
    """The routine that gives the sizes of this one's work buffers, which may be itself."""
    buffers = [role for name, role in routine.memory.items() if facts.is_work(name)]
    if not buffers:
        return None
    updated = [name for name, role in routine.roles.items() if isinstance(role, declare.Updated)]
    if any("size" in name.lower() for name in updated) or "buffer_size" in routine.memory:
        return routine
    others = facts.routines(routine.library)
    if not buffers[0].query:
        return others.get(f"{routine.name}_bufferSize")
    asked = buffers[0].query.partition("(")[0] + "("
    queries = [
        each
        for each in others.values()
        if any((getattr(r, "answers", None) or "").startswith(asked) for r in each.roles.values())
    ]
    # The one of its own precision.
    return max(queries, key=lambda each: [*map(eq, each.name, routine.name)], default=None)
