"""Calls any math routine through hipbind, making its handles and running its earlier stages."""

import re
from contextlib import suppress
from functools import cache
from operator import eq

import numpy as np

import hipbind
from hipbind import hip
from hipbind_runtime import declare
from tests.witnesses import contents, facts, values
from tests.witnesses.facts import fold

# What must come first, on the same arguments: a routine's name, and the names of those.
_EARLIER = {
    r"(.*(?:sv|sm|SV|SM)2?)_solve(?:_ex)?": [r"\1_analysis"],
    r"(.*sr(?:ilu|ic)02?)": [r"\1_analysis"],
    r"(rocsolver_.csrrf)_(?:refact.*|solve)": [r"\1_analysis"],
    r"(...sparse_?.)hyb(?:mv|2csr)": [r"\1csr2hyb"],
    r"rocsparse_(?:check_matrix_hyb|hyb2csr_|copy_hyb).*": ["rocsparse_scsr2hyb"],
    r"(rocsparse_.[cb]srgemm)(?:_numeric)?": [r"\1_buffer_size"],
    r"rocsparse_([cb]srgemm)_(?:nnzb?|symbolic)": [r"rocsparse_s\1_buffer_size"],
    r"(hipsparse.csrgemm2)": [r"\1_bufferSizeExt"],
    r"hipsparseXcsrgemm2Nnz": ["hipsparseScsrgemm2_bufferSizeExt"],
    r"(hipsparse.)csr2csru": [r"\1csru2csr"],
    r"(hipsparse.csru2csr)": [r"\1_bufferSizeExt"],
    r"hipsparseX(.*)_zeroPivot": [r"hipsparseS\1_analysis"],
    r"(hipsparse.prune.*2csr)(ByPercentage)": [r"\1Nnz\2"],
    r"(rocsparse_.csritilu0)_(?:compute.*|history)": ["rocsparse_csritilu0_preprocess"],
    r"(hipsparseSpGEMM)_compute": [r"\1_workEstimation"],
    r"(hipsparseSpGEMM)_copy": [r"\1_compute"],
    r"(hipsparseSpGEMMreuse)_nnz": [r"\1_workEstimation"],
    r"(hipsparseSpGEMMreuse)_copy": [r"\1_nnz"],
    r"(hipsparseSpGEMMreuse)_compute": [r"\1_copy"],
    r"(hipsparseDenseToSparse)_convert": [r"\1_analysis"],
    r"(hipsparseSp(?:MV|MM|SV|SM))(?:_analysis|_preprocess)?": [r"\1_bufferSize"],
    r"(rocsparse_(?:v2_spmv|spgeam|sptrs[vm]|extract|sparse_to_sparse))": [r"\1_buffer_size"],
    r"rocblas_stop_(device_memory_size_query)": [r"rocblas_start_\1"],
    r"(rocsolver_log)_(?!begin).*": [r"\1_begin"],
    r"hipsolverRf(?:Analyze|ResetValues|Access.*|Extract.*)": ["hipsolverRfSetupDevice"],
    r"hipsolverRf(?:Refactor|Solve)": ["hipsolverRfAnalyze"],
}
_FORMATS = ("cooaos", "coo", "csc", "bsr", "sell", "blockedell", "bell", "ell", "csr")
_HOST_ONLY = re.compile("data|in|nev|position|.*array|(h.*)")  # of those with no stated space
_LARGEST_WORK = 1 << 28  # more is computed from a kernel's result, which the double lacks
_SETTINGS = {"operation": 111, "datatype": 151}  # rocSPARSE's `none` and `f32_r`


class Caller:
    """`place(array, on_device, name)` gives what to pass for a NumPy array."""

    def __init__(self, routine, place):
        self.routine, self._place = routine, place
        self.reported = {}  # the work buffers that were last made to a query's size
        self._contexts = {}  # library handles, which are slow to make

    def arguments(self, numbers, arrays, device_mode=False, precision="float32"):
        return self._arguments(self.routine, numbers, arrays, device_mode, precision, {})

    def call(self, arguments, precision="float32", function=None, when_ready=None):
        made = dict(arguments)
        self._run_earlier(self.routine, made, precision)
        if when_ready:
            when_ready()
        return (function or self.routine.function)(**_shared(arguments, made))

    def with_reported_sizes(self, arguments, precision="float32"):
        """Each work buffer is exactly as large as its query says, if that can be asked first."""
        self.reported = {}
        for name, role in self.routine.memory.items():
            query = _query_of(self.routine, role)
            if query and arguments[name] is not None:
                with suppress(hipbind.StatusError):
                    size = self._run(query, precision, made=arguments)[0]
                    if 0 < size < _LARGEST_WORK and _touches(role, arguments):
                        work = np.zeros(size, facts.dtype_of(role, arguments) or "u1")
                        arguments[name] = self._memory(name, role, work, False)
                        arguments |= {role.length: size} if role.length else {}
                        self.reported[name] = work
        return arguments

    def with_work_size(self, numbers):
        """A LAPACK routine's `lwork` is what its own query says."""
        wanted = [name for name in numbers if name.startswith("lwork")]
        query = facts.routines(self.routine.library).get(f"{self.routine.name}_bufferSize")
        if not (wanted and query):
            return numbers
        asked = values.make(query, values.SQUARE, numbers) | _shared(query.values, numbers)
        sizes = query.function(**self._arguments(query, asked, contents.make(query, asked)))
        return numbers | dict(zip(wanted, np.atleast_1d(sizes).tolist(), strict=True))

    def _arguments(self, routine, numbers, arrays, device_mode=False, precision="float32", made=()):
        arguments = {}
        for name, role in routine.passed.items():
            if name in made:
                arguments[name] = made[name]
            elif name in numbers:
                arguments[name] = numbers[name]
            elif name in arrays:
                arguments[name] = self._memory(name, role, arrays[name], device_mode)
            elif facts.is_handle(role.type):
                arguments[name] = self._object(routine, role.type, precision, device_mode)
            elif isinstance(role.type, type):
                arguments[name] = role.type()
            else:
                arguments[name] = "text" if role.type is declare.string else None
        return arguments

    def _memory(self, name, role, array, device_mode):
        if isinstance(array, list):
            return [self._memory(name, role.item, item, device_mode) for item in array]
        if not isinstance(array, np.ndarray):
            return array
        space = getattr(role, "space", declare.POINTER_MODE)
        if space is None:
            space = declare.HOST if _HOST_ONLY.fullmatch(fold(name)) else declare.DEVICE
        on_device = device_mode if space == declare.POINTER_MODE else space == declare.DEVICE
        return self._place(array, on_device, name)

    def _run(self, routine, precision, chosen=None, made=()):
        """With `made`, the routine shares those of its arguments that have the same names."""
        outputs = [*_outputs(routine), *_outputs(self.routine)]
        known = _shared([name for name in routine.passed if name not in outputs], made)
        numbers = _shared(routine.values, known)
        wanted = {"dtype": precision} | (chosen or {}) | numbers
        numbers = values.make(routine, values.SQUARE, wanted)
        arrays = contents.make(routine, numbers, precision)
        mode = self._mode(made)
        arguments = self._arguments(routine, numbers, arrays, mode, precision, known)
        return routine.function(**arguments), arguments

    def _mode(self, made):
        handle = dict(made).get("handle")
        getter = getattr(handle, "_get_pointer_mode", None)
        return bool(getter and facts.routine(getter.partition(".")[2]).function(handle))

    def _run_earlier(self, routine, made, precision):
        no_buffers = {name: None for name in routine.memory if name.startswith("externalBuffer")}
        for earlier in _earlier(routine):
            if earlier.matches(".*csr2hyb"):
                made.setdefault("hyb", made.get("src"))
            self._run_earlier(earlier, made, precision)
            with suppress(hipbind.StatusError, ValueError):  # the routine says what is missing
                size, used = self._run(earlier, precision, made=made)
                made |= {name: used[name] for name in used if name not in made}
                made |= no_buffers if size == 0 and earlier.matches("spmv.*") else {}
        if routine.matches("hipsparsespgemm.*") and no_buffers:  # this asks for their sizes
            with suppress(hipbind.StatusError):
                sizes = np.atleast_1d(self._run(routine, precision, made=made | no_buffers)[0])
                given = [name for name in _outputs(routine) if isinstance(made.get(name), int)]
                made.update(zip(given, sizes.clip(max=values.BUFFER).tolist(), strict=False))
        stage = next((name for name in routine.values if name.endswith("stage")), None)
        for before in routine.values[stage] if stage in made else ():
            if before < made[stage]:
                with suppress(hipbind.StatusError):
                    self._run(routine, precision, made=made | {stage: before})

    def _object(self, routine, type_, precision, device_mode):
        if type_ in (hip.hipStream_t, hip.hipEvent_t):
            return hip.hipStreamCreate() if type_ is hip.hipStream_t else hip.hipEventCreate()
        getter = getattr(type_, "_get_pointer_mode", None)
        if not (getter or hasattr(type_, "_get_stream")):
            return self._create(routine, type_, precision)
        if type_ not in self._contexts or self._contexts[type_].closed:
            self._contexts[type_] = self._create(routine, type_, precision)
        if getter:
            setter = getter.partition(".")[2].replace("get", "set").replace("Get", "Set")
            facts.routine(setter).function(self._contexts[type_], int(device_mode))
        return self._contexts[type_]

    def _create(self, routine, type_, precision):
        creator, chosen = _creator(routine, type_)
        if creator is None:
            return None
        if routine.matches("densetosparse.*|spgemm.*"):  # so that there is room for any result
            chosen = chosen | {"nnz": values.SQUARE["m"] ** 2}
        created = self._run(creator, precision, chosen)[0]
        settings = facts.routines(creator.library).get(
            creator.name.replace("create_", "").replace("_descr", "_set_input")
        )
        if settings and settings is not creator and settings is not routine:
            self._configure(settings, created)
        return created

    def _configure(self, set_input, descriptor):
        handle = self._create(set_input, set_input.values["handle"], "float32")
        for member in set_input.values["input"]:
            value = next((v for key, v in _SETTINGS.items() if key in member.name), 0)
            is_scalar = member.name.endswith(("alpha", "beta"))
            data = np.ones(2, "f4") if is_scalar else np.array([value], "i4")
            with suppress(hipbind.StatusError):
                set_input.function(handle, descriptor, member, data, data.nbytes, None)


def _touches(role, arguments):
    return not role.when or facts.evaluate(role.when, arguments)


@cache
def _query_of(routine, role):
    """The routine's own size query, of its own precision."""
    if not getattr(role, "query", None):
        return None
    others = (each for each in facts.routines(routine.library).values() if each is not routine)
    asked = role.query.partition("(")[0] + "("
    queries = [
        each
        for each in others
        if any((getattr(r, "answers", None) or "").startswith(asked) for r in each.roles.values())
    ]
    return max(queries, key=lambda each: [*map(eq, each.name, routine.name)], default=None)


def _outputs(routine):
    kinds = declare.Returned | declare.Updated
    return [name for name, role in routine.roles.items() if isinstance(role, kinds)]


def _shared(names, made):
    return {name: value for name, value in dict(made).items() if name in names}


@cache
def _earlier(routine):
    for pattern, templates in _EARLIER.items():
        if match := re.fullmatch(pattern, routine.name):
            found = (facts.routines(routine.library).get(match.expand(t)) for t in templates)
            return [each for each in found if each]
    return []


@cache
def _creator(routine, type_):
    """The routine that makes such an object for this one, and the flags to give it."""
    library = next(name for name in facts.MATH_LIBRARIES if type_.__module__.endswith(name))
    creators = [
        each
        for each in facts.routines(library).values()
        if each.matches(".*(create|plan).*") and "const" not in each.stem and _makes(each, type_)
    ]
    wanted, chosen = _preference(routine)
    creators.sort(key=lambda each: (not each.matches(wanted), len(each.name)))
    creator = next(iter(creators), None)
    enums = [(n, t) for n, t in creator.values.items() if facts.is_enum(t)] if creator else []
    members = ((name, member) for name, enum in enums for member in enum)
    return creator, {name: each for name, each in members if re.search(chosen, each.name, re.I)}


def _makes(routine, type_):
    made = (role for role in routine.roles.values() if isinstance(role, declare.Returned))
    return any(role.destroy and issubclass(role.type, type_) for role in made)


def _preference(routine):
    """Patterns for the creator's name, and for its enumerators."""
    if routine.library == "hipfft":
        kind = re.search("exec(...)", routine.stem)
        return "create" if "makeplan" in routine.stem else "plan1d", kind[1] if kind else "c2c"
    if routine.library.endswith("rand"):
        engine = "quasi_sobol64" if routine.matches(".*(quasi|longlong).*") else "xorwow"
        return "creategenerator", "lfsr113" if routine.matches("setseeduint4") else engine
    if routine.library == "hipsolver":
        return next((p for p in ("dn", "sp") if routine.stem.startswith(p)), "") + "create.*", "^$"
    form = next((f for f in _FORMATS if re.match(f"(const)?{f}[gs]et", routine.stem)), "csr")
    return f"create{form}(descr)?", "order_col"
