"""Facts about the shipped specs under the shipped overrides."""

import dataclasses
import re

import pytest

from hipbind_gen import overrides
from hipbind_gen.model import api
from hipbind_gen.model.api import Intent, Number, Opaque, Origin, Space, TypeOf
from hipbind_gen.model.specs import Specs
from hipbind_gen.readers.headers import read_headers
from hipbind_gen.reconcile import reconcile
from hipbind_gen.resources import BUNDLED_SPECS
from hipbind_gen.specfile import store

HOST, DEVICE, MODE = Space.HOST, Space.DEVICE, Space.POINTER_MODE


@pytest.fixture(scope="module")
def specs():
    return store.load(BUNDLED_SPECS)


@pytest.fixture(scope="module")
def rules():
    return overrides.load(BUNDLED_SPECS / "overrides")


@pytest.fixture(scope="module")
def shipped(specs, rules):
    return reconcile(specs, rules)


@pytest.fixture(scope="module")
def roles(shipped):
    return roles_of(shipped)


def routines_of(result):
    return {r.name: r for library in result.libraries.values() for r in library.routines}


def roles_of(result):
    return {n: {p.name: p.role for p in r.parameters} for n, r in routines_of(result).items()}


def each_role(roles, pattern=""):
    for routine, parameters in roles.items():
        if re.search(pattern, routine):
            yield from ((routine, name, role) for name, role in parameters.items())


def test_no_override_is_stale(shipped):
    assert [str(error) for error in shipped.stale] == []


def test_nearly_everything_is_bound(specs, shipped, roles):
    assert len(roles) >= 5600
    for name, stated in specs.hipfort.items():
        declared = {function.name for function in specs.headers[name].functions}
        assert {routine.name for routine in stated.routines} & declared <= roles.keys()
    assert all(routine.origin is not Origin.HIPFORT for routine in routines_of(shipped).values())


def test_the_header_wins(shipped, roles):
    assert list(roles["rocblas_dswap"]) == ["handle", "n", "x", "incx", "y", "incy"]
    enums = {enum.name: dict(enum.members) for enum in shipped.libraries["hipsparse"].enums}
    assert enums["hipsparseSpMVAlg_t"]["HIPSPARSE_SPMV_ALG_DEFAULT"] == 0
    found = {(d.subject, d.topic) for lib in shipped.libraries.values() for d in lib.disagreements}
    assert found >= {
        ("rocblas_dswap", "argument count"),
        ("hipblasStrmm", "argument count"),
        ("hipMalloc3D", "argument passing"),
        ("hipIpcGetMemHandle", "argument passing"),
        ("hipGetDeviceProperties", "symbol"),
        ("rocblas_gemm_ext2", "not declared"),
        ("HIPSPARSE_SPMV_ALG_DEFAULT", "enumerator value"),
        ("hipDeviceProp_t", "struct layout"),
    }


def array(space, **facts):
    return api.Array, {"space": space, **facts}


def of(kind, **facts):
    return kind, facts


# Each was read from the routine's documentation or source.
KNOWN_ROLES = {
    "hipblasZdrotStridedBatched c": of(api.Scalar, element=Number.FLOAT64, space=MODE),
    "hipblasIzaminStridedBatched result": array(MODE, element=Number.INT32),
    "hipblasIzamin_64 result": of(api.Result, element=Number.INT64),
    "hipblasSrotg a": array(MODE, writable=True),
    "hipblasSrotm param": array(MODE),
    "hipblasSrotmStridedBatched param": array(DEVICE),
    "hipblasSrotgBatched a": of(api.Table, space=MODE),
    "hipblasDgetrfBatched info": array(DEVICE),
    "hipblasDgetrsBatched info": of(api.Returned, type=Number.INT32),
    "hipblasDgels deviceInfo": array(DEVICE),
    "hipblasHgemm AP": array(DEVICE, element=Number.FLOAT16, writable=False),
    "hipblasGemmEx alpha": of(api.Scalar, element=TypeOf("computeType", "cType")),
    "hipblasRotEx c": of(api.Scalar, element=TypeOf("csType")),
    "hipblasAxpyBatchedEx x": of(api.Table, count="batchCount", space=DEVICE),
    "hipblasSetVector x": array(HOST),
    "hipblasGetVector x": array(DEVICE),
    "rocblas_gemm_batched_ex d": of(api.Table, space=DEVICE),
    "rocblas_gemm_strided_batched_ex d": array(DEVICE, element=TypeOf("d_type")),
    "rocblas_nrm2_ex results": of(api.Result, element=TypeOf("result_type")),
    "rocblas_set_workspace addr": array(DEVICE, kept=True),
    "hipsparseCdotci result": of(api.Result, element=Number.COMPLEX64),
    "hipsparseXcsrgemmNnz nnzTotalDevHostPtr": of(api.Result),
    "hipsparseDnnz nnzPerRowColumn": array(DEVICE),
    "hipsparseScsrilu02_numericBoost tol": array(MODE, kept=True, keeper="info"),
    "hipsparseCreateCsr csrColInd": array(DEVICE, element=TypeOf("csrColIndType"), kept=True),
    "hipsparseCreateDnVec dnVecDescr": of(api.Returned, destroy="hipsparseDestroyDnVec"),
    "hipsparseAxpby alpha": of(api.Scalar, element=TypeOf("vecY", widen=True)),
    "hipsparseSpGEMM_compute bufferSize2": of(api.Updated),
    "rocsparse_bell_get ell_cols": of(api.Returned, type=Number.INT64),
    "rocsparse_bell_get ell_val": of(api.Returned, type=Opaque.ADDRESS),
    "rocsparse_spmv buffer_size": of(api.Updated),
    "rocsparse_v2_spmv alpha": array(
        MODE, element=TypeOf("descr", fact="rocsparse_spmv_input_scalar_datatype")
    ),
    "rocsparse_scsrmv info": of(api.Value, nullable=True),
    "rocsparse_scsrcolor coloring": array(DEVICE),
    "rocsparse_scsritsv_solve host_history": array(HOST),
    "rocsolver_dlarfg alpha": array(DEVICE),
    "rocsolver_dgetrf info": array(DEVICE),
    "rocsolver_dsyevdx nev": array(DEVICE),
    "rocsolver_dgetrf_batched ipiv": array(DEVICE),
    "hipsolverDnDsyevdx nev": of(api.Returned),
    "hipsolverDnDsyevjBatched A": array(DEVICE),
    "hipsolverDnDpotrfBatched A": of(api.Table, space=DEVICE),
    "hipsolverSpDcsrlsvchol x": array(DEVICE),
    "hipsolverSpDcsrlsvcholHost x": array(HOST),
    "hipsolverDnXgetrf workOnHost": array(HOST),
    "hipfftPlanMany n": array(HOST, writable=False),
    "hipfftGetSize workSize": of(api.Returned),
    "rocfft_execute in_buffer": of(api.Table, space=HOST),
    "rocfft_execution_info_set_stream stream": of(api.Value, nullable=True, kept=True),
    "hiprandGenerateUniform output_data": array(None),
    "hipMalloc ptr": of(api.Returned, type=Opaque.ADDRESS),
    "hipFree ptr": of(api.Value, type=Opaque.ADDRESS),
    "hipMemcpyDtoH src": array(DEVICE, writable=False),
    "hipMemcpy_spt dst": array(Space.EITHER, writable=True),
    "hipGraphGetNodes nodes": array(HOST),
    "hipGraphGetNodes numNodes": of(api.Updated),
    "hipMemRangeGetAttributes data_sizes": array(HOST),
    "hipTexRefGetBorderColor pBorderColor": array(HOST),
    "hipExtStreamGetCUMask cuMask": array(HOST),
    "hipDeviceGetName name": of(api.ReturnedText, capacity="len"),
    "hipDeviceGetDefaultMemPool mem_pool": of(api.Returned, destroy=None),
    "hipModuleGetFunction function": of(api.Returned, owner="module"),
    "hipLaunchHostFunc fn": of(api.Callback, stream="stream"),
    "hipMemPoolGetAttribute value": of(api.Returned, type=Number.UINT64),
    "hipMemPoolSetAttribute value": of(api.Scalar, element=Number.UINT64, space=HOST),
    "hipMemset2DAsync dst": array(DEVICE, intent=Intent.OUT),
    "hipblasDaxpy y": array(DEVICE, intent=Intent.INOUT),
    "rocblas_syrk_ex C": array(DEVICE, intent=Intent.INOUT),
    "rocblas_dgeam C": array(DEVICE, intent=Intent.OUT),
    "rocsolver_dsyevd E": array(DEVICE, intent=Intent.SCRATCH),
    "rocsolver_dsygst B": array(DEVICE, intent=Intent.IN),
    "rocsolver_dsygv B": array(DEVICE, intent=Intent.INOUT),
    # Stored by C
    "hipGraphAddMemcpyNode1D src": array(Space.EITHER, kept=True),
    "hipGraphMemcpyNodeSetParamsFromSymbol dst": array(Space.EITHER, kept=True),
    "hipGraphAddEventWaitNode event": of(api.Value, kept=True),
    "hipGraphInstantiateWithFlags graph": of(api.Value, kept=True),
    # NULL has a meaning
    "hipfftPlanMany inembed": array(HOST, nullable=True),
    "hipfftMakePlanMany64 onembed": array(HOST, nullable=True),
    "hipGraphInstantiate pErrorNode": array(HOST, nullable=True),
    "hipStreamBeginCaptureToGraph dependencyData": array(HOST, nullable=True),
    "hipblasDgetrfBatched ipiv": array(DEVICE, nullable=True),
    "hipblasDgetriBatched ipiv": array(DEVICE, nullable=True),
    "hipsolverDnDgetrf devIpiv": array(DEVICE, nullable=True),
    "rocsolver_dgetrf ipiv": array(DEVICE, nullable=False),
    "hipsparseXcsrsort P": array(DEVICE, nullable=True),
    "rocblas_set_solution_fitness_query fitness": array(HOST, nullable=True),
    "rocsparse_dense_to_sparse buffer_size": array(HOST, nullable=True),
    "rocsparse_spitsv host_tol": of(api.Scalar, space=HOST, nullable=True),
}


@pytest.mark.parametrize("subject", KNOWN_ROLES)
def test_known_role(roles, subject):
    routine, parameter = subject.split()
    kind, facts = KNOWN_ROLES[subject]
    role = roles[routine][parameter]
    assert type(role) is kind
    assert {name: getattr(role, name) for name in facts} == facts


def test_queries_answer_with_their_status(shipped):
    routines = routines_of(shipped)
    query = routines["hipStreamQuery"].result
    assert (query.tolerated, query.returned) == (("hipErrorNotReady",), True)
    assert routines["hipGetLastError"].result == query.type
    assert routines["rocsparse_csrsv_zero_pivot"].result.tolerated


def test_every_status_is_checked(shipped):
    unchecked = {
        name
        for name, routine in routines_of(shipped).items()
        if re.search("(?i)status|result$|Error_t", routine.prototype.result.base)
        and not isinstance(routine.result, api.Status)
    }
    assert unchecked == {"hipGetLastError", "hipExtGetLastError", "hipPeekAtLastError"}


def test_every_size_query_returns_its_size(roles):
    queries = {name for name in roles if re.search("(?i)buffer_?size", name)}
    answered = {n for n, _, role in each_role(roles) if isinstance(role, api.Returned)}
    assert len(queries) > 400
    assert queries <= answered


def test_no_batch_has_a_single_result_and_every_batched_blas_routine_has_tables(roles):
    assert not [n for n, _, role in each_role(roles, "(?i)batch") if isinstance(role, api.Result)]
    batched = {n for n in roles if re.search("(?i)blas.*(?<!strided)(?<!strided_)batched", n)}
    assert len(batched) > 700
    assert batched <= {n for n, _, role in each_role(roles) if isinstance(role, api.Table)}


def test_a_64_bit_twin_has_the_same_roles(roles):
    twins = [name for name in roles if name.endswith("_64") and name[:-3] in roles]
    assert len(twins) > 1000
    for name in twins:
        narrow, wide = (
            [(type(role), getattr(role, "space", None)) for role in roles[twin].values()]
            for twin in (name[:-3], name)
        )
        assert narrow == wide, name


def test_every_array_has_an_extent_or_a_reason_to_lack_one(roles):
    arrays = [(n, key, getattr(role, "item", role)) for n, key, role in each_role(roles)]
    arrays = [each for each in arrays if isinstance(each[2], api.Array)]
    assert [(n, key) for n, key, array in arrays if not (array.is_sized or array.unsized)] == []
    touched = [array for *_, array in arrays if array.unsized is not api.Unsized.UNREAD]
    assert sum(array.is_sized for array in touched) > 0.95 * len(touched)


def test_documented_statuses_that_do_not_exist_are_dropped(shipped):
    (routine,) = [r for r in shipped.libraries["hip"].routines if r.name == "hipDeviceGetName"]
    assert routine.return_values == ("hipSuccess",)


def test_an_array_that_may_be_null_keeps_its_extent(roles):
    arrays = [(key, role) for _, key, role in each_role(roles) if isinstance(role, api.Array)]
    unmeasured = {key for key, role in arrays if role.nullable and not role.is_sized}
    assert not unmeasured


def span(array, **arguments):
    """The elements from the first that is touched to the last, for one member of a batch."""
    arguments |= {"HIPBLAS_OP_N": "N", "rocblas_operation_none": "N", "HIPBLAS_SIDE_LEFT": "L"}
    arguments |= {"rocsparse_operation_none": "N", "on_cuda": False, "on_rocm": True}
    shape, reach = array.shape, array.reach
    parts = reach.length, shape.inc, reach.rows, reach.cols, shape.ld
    length, inc, rows, cols, ld = (eval(part or "1", arguments) for part in parts)
    if min(length, rows, cols) <= 0 or not eval(reach.when or "1", arguments):
        return 0
    return (cols - 1) * ld + rows if reach.cols else (length - 1) * abs(inc) + 1


@pytest.mark.parametrize(
    ("subject", "arguments", "expected"),
    [
        ("rocblas_daxpy x", {"n": 4, "incx": -3}, 10),
        ("rocblas_dscal x", {"n": 4, "incx": -3}, 0),
        ("hipblasDgemv x", {"trans": "N", "m": 2, "n": 5, "incx": 1}, 5),
        ("hipblasDgemv x", {"trans": "T", "m": 2, "n": 5, "incx": 1}, 2),
        ("hipblasDgemv y", {"trans": "N", "m": 2, "n": 0, "incy": 1}, 0),
        ("rocblas_dgemm_64 A", {"transA": "N", "m": 2, "n": 3, "k": 4, "lda": 10}, 32),
        ("rocblas_dgemm_64 A", {"transA": "T", "m": 2, "n": 3, "k": 4, "lda": 10}, 14),
        ("hipblasGemmEx B", {"transB": "T", "m": 2, "n": 3, "k": 4, "ldb": 10}, 33),
        ("hipblasGemmEx B", {"transB": "N", "m": 0, "n": 3, "k": 4, "ldb": 10}, 0),
        ("hipblasDtrsm AP", {"side": "R", "m": 2, "n": 3, "lda": 3}, 9),
        ("hipblasChemm CP", {"n": 2, "k": 3, "ldc": 2}, 6),
        ("rocblas_dtpsv AP", {"n": 4}, 10),
        ("rocsolver_dgetrf ipiv", {"m": 7, "n": 3}, 3),
        ("hipsparseDpruneDense2csrByPercentage csrRowPtr", {"m": 4, "n": 2}, 5),
        ("hipsparseDpruneDense2csrNnzByPercentage csrRowPtr", {"m": 4, "n": 0}, 5),
        ("rocsparse_coo2csr csr_row_ptr", {"m": 4, "nnz": 0}, 5),
        ("rocsparse_dcsrmv y", {"trans": "N", "m": 4, "n": 0, "nnz": 0}, 4),
        ("hipsparseCreateCsr csrRowOffsets", {"rows": 4, "nnz": 2}, 5),
        ("hipsparseCreateCsr csrRowOffsets", {"rows": 4, "nnz": 0}, 5),
        ("hipblasDgels B", {"m": 2, "n": 3, "nrhs": 2, "ldb": 4}, 7),
        ("hipsolverDnDpotrsBatched devInfo", {"batch_count": 6}, 6),
        ("rocsolver_dsyevx_strided_batched nev", {"batch_count": 6}, 6),
        ("rocsparse_spgeam_get_output data", {"data_size_in_bytes": 8}, 8),
        ("hipMemcpyAsync dst", {"sizeBytes": 24}, 24),
        ("hipMemsetD32 dest", {"count": 3}, 12),
    ],
)
def test_known_extent(roles, subject, arguments, expected):
    routine, parameter = subject.split()
    assert span(roles[routine][parameter], **arguments) == expected


@pytest.mark.parametrize(
    ("subject", "shape"),
    [
        ("rocblas_dgbmv A", {"rows": "m", "cols": "n", "band": ("kl", "ku")}),
        ("hipblasDgbmv x", {"length": "n if trans == HIPBLAS_OP_N else m"}),
        ("rocblas_dtbsv A", {"rows": "n", "cols": "n"}),
        ("rocblas_dtpsv AP", {"packed": "n", "length": None}),
        ("hipblasDgetrfBatched ipiv", {"length": "n", "stride": "n", "batch": "batchCount"}),
        ("hipsolverDnDsyevjBatched W", {"length": "n", "stride": "n", "batch": "batch_count"}),
        ("hipsolverDnDgesvdjBatched S", {"length": "min(m, n)", "stride": "min(m, n)"}),
        ("hipsolverDnDgesvdj U", {"rows": "m"}),
        ("hipsolverDnDorgtr A", {"rows": "n", "cols": "n"}),
        ("rocsolver_dlatrd tau", {"length": "n - 1"}),
    ],
)
def test_a_shape_is_the_logical_one_whatever_is_reached(roles, subject, shape):
    routine, parameter = subject.split()
    assert {key: getattr(roles[routine][parameter].shape, key) for key in shape} == shape


def test_every_work_array_of_hipsolver_is_linked_to_its_query(shipped):
    links = {
        (routine.name, each.name): each.array.sized_by
        for routine in shipped.libraries["hipsolver"].routines
        for each in routine.parameters
        if each.array and each.name.startswith("work") and "bufferSize" not in routine.name
    }
    assert len(links) > 200
    assert links == {(name, work): (f"{name}_bufferSize",) for name, work in links}


def test_every_dense_array_has_an_intent(shipped):
    by_name = {"(dev|device|my)?info": Intent.STATUS, "work.*": Intent.SCRATCH}
    for library in ("hipblas", "rocblas", "hipsolver", "rocsolver"):
        for routine in shipped.libraries[library].routines:
            for each in routine.parameters:
                if each.array and not each.array.unsized:
                    fitting = (
                        by_name[key] for key in by_name if re.fullmatch(key, each.name, re.I)
                    )
                    assert each.array.intent is next(fitting, each.array.intent or Intent.IN)


def named_types(value):
    if isinstance(value, api.Named):
        yield value
    elif isinstance(value, tuple):
        for item in value:
            yield from named_types(item)
    elif type(value).__module__ == api.__name__ and dataclasses.is_dataclass(value):
        yield from named_types(tuple(getattr(value, f.name) for f in dataclasses.fields(value)))


def assert_self_contained(result):
    defined = {
        api.Named(kind, library.name, type_.name)
        for library in result.libraries.values()
        for kind, types in zip(
            api.Kind,
            (library.enums, library.handles, library.structs, library.callbacks),
            strict=True,
        )
        for type_ in types
    }
    assert set(named_types(tuple(result.libraries.values()))) <= defined


@pytest.mark.parametrize("with_headers", [(), ("hip", "hipsparse"), ("rocsolver",)])
def test_partial_specs_name_only_types_that_exist(specs, rules, with_headers):
    stated = {name: specs.hipfort[name] for name in ("hip", "hipfft", "rocsparse", "rocblas")}
    declared = {name: specs.headers[name] for name in with_headers}
    assert_self_contained(reconcile(Specs(specs.libraries, stated, declared), rules))


def test_hipfort_alone_claims_nothing_that_the_headers_contradict(specs, rules, roles):
    alone = reconcile(dataclasses.replace(specs, headers={}), rules)
    assert len(routines_of(alone)) > 3200
    for routine, stated in roles_of(alone).items():
        if len(roles.get(routine, ())) != len(stated):
            continue
        for guess, truth in zip(stated.values(), roles[routine].values(), strict=True):
            if not isinstance(guess, api.Value | api.Array):
                assert type(guess) is type(truth), routine
            if isinstance(guess, api.Returned) and guess.type != truth.type:
                assert getattr(truth.type, "kind", None) in ("handle", "enum") or (
                    truth.type in (Number.UINT32, Number.UINT64, Opaque.STRING)
                ), routine
            if getattr(guess, "space", None) in (HOST, DEVICE):
                assert guess.space is getattr(truth, "space", HOST), routine


def test_rocm_6_headers_give_the_same_roles(specs, rules, roles, rocm6_include):
    pytest.importorskip("clang")
    # These are the libraries whose types changed.
    libraries = {name: specs.libraries[name] for name in ("hip", "hipblas", "hipsparse")}
    declared = read_headers(rocm6_include, libraries, "rocm-7")
    earlier = roles_of(reconcile(Specs(libraries, {}, declared), rules))
    shared = [name for name in earlier if len(earlier[name]) == len(roles.get(name, ()))]
    assert len(shared) > 2000
    for name in shared:
        assert [*map(type, earlier[name].values())] == [*map(type, roles[name].values())], name
    assert earlier["hipblasCaxpy"]["x"].element is Number.COMPLEX64
