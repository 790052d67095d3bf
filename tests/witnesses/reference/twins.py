"""The routines of the reference BLAS and LAPACK that do what each of ROCm's does."""

import re
from functools import cache
from typing import NamedTuple

import numpy as np

from hipbind_runtime import declare
from tests.witnesses import facts
from tests.witnesses.facts import fold
from tests.witnesses.reference import fortran
from tests.witnesses.reference.fortran import RejectedError, flag

# These take the reference's own arguments, in its order.
_BLAS = (
    "axpy|copy|scal|swap|rot|rotg|rotm|rotmg|ger[uc]?|(ge|gb|sy|he|sb|hb|sp|hp|tr|tb|tp)mv|t[rbp]sv"
    "|(sy|he|sp|hp)r2?|(ge|sy|he)mm|(sy|he)r2?k|trsm"
)
_REDUCTIONS = "dot[uc]?|nrm2|asum|amax"
_BY_POSITION = "lacgv|laswp|larfg|larft|lasr|labrd|latrd"
# `_` is work space and `#` its length. `r:` is only for real routines, and `c:` for complex ones.
# `flag/AB/CD` is the flag with A for C and B for D. An array that ROCm lacks is work space too.
_LAPACK = {
    "getf2|getrf": "m n A lda ipiv info",
    "getrs": "trans n nrhs A lda ipiv B ldb info",
    "gesv": "n nrhs A lda ipiv B ldb info",
    "potf2|potrf|potri|lauum": "uplo n A lda info",
    "potrs|posv": "uplo n nrhs A lda B ldb info",
    "sytf2": "uplo n A lda ipiv info",
    "sytrf": "uplo n A lda ipiv _ # info",
    "lasyf": "uplo n nb kb A lda ipiv _ n info",
    "ge(qr|rq|ql|lq)2": "m n A lda ipiv _ info",
    "ge(qr|rq|ql|lq)f": "m n A lda ipiv _ # info",
    "gebd2": "m n A lda D E tauq taup _ info",
    "gebrd": "m n A lda D E tauq taup _ # info",
    "(sy|he)td2": "uplo n A lda D E ipiv info",
    "(sy|he)trd": "uplo n A lda D E ipiv _ # info",
    "(sy|he)gs[2t]": "itype uplo n A lda B ldb info",
    "(org|ung)(2r|l2|2l)": "m n k A lda ipiv _ info",
    "(org|ung)(qr|lq|ql)": "m n k A lda ipiv _ # info",
    "(org|ung)br": "storev/CRL/QPQ m n k A lda ipiv _ # info",
    "(org|ung)tr": "uplo n A lda ipiv _ # info",
    "(orm|unm)(2r|l2|2l)": "side trans m n k A lda ipiv C ldc _ info",
    "(orm|unm)(qr|lq|ql)": "side trans m n k A lda ipiv C ldc _ # info",
    "(orm|unm)br": "storev/CR/QP side trans m n k A lda ipiv C ldc _ # info",
    "(orm|unm)tr": "side uplo trans m n A lda ipiv C ldc _ # info",
    "larf": "side m n x incx alpha A lda _",
    "larfb": "side trans direct storev m n k V ldv T ldt A lda _ lda",
    "bdsqr": "uplo n nv nu nc D E V ldv U ldu C ldc _ info",
    "sterf": "n D E info",
    "steqr": "evect n D E C ldc _ info",
    "stedc": "evect n D E C ldc _ # c:_ c:# _ # info",
    "gels": "trans m n nrhs A lda B ldb _ # info",
    "gesvd": "jobu jobv m n A lda S U ldu V ldv _ # c:_ info",
    "(sy|he)ev": "evect uplo n A lda D _ # c:_ info",
    "(sy|he)evd": "evect uplo n A lda D _ # c:_ c:# _ # info",
    "(sy|he)gv": "itype evect uplo n A lda B ldb D _ # c:_ info",
    "(sy|he)gvd": "itype evect uplo n A lda B ldb D _ # c:_ c:# _ # info",
}
_SAME_ANSWER = {"(sy|he)(ev|gv)d?j": r"\1\2d", "gesdd": "gesvd"}
_SYNONYMS = {
    "m": ("n",),
    "a": ("ap",),
    "b": ("bp",),
    "c": ("cp",),
    "d": ("w",),
    "info": ("deviceinfo", "devinfo"),
    "ipiv": ("tau", "devipiv"),
    "evect": ("jobz",),
    "erange": ("range",),
    "trans": ("transa",),
    "storev": ("side",),
    "jobu": ("leftsvect",),
    "jobv": ("rightsvect",),
    "result": ("results",),
}
_NOT_PASSED = re.compile(r".*(stride|type).*|batchcount|algo|flags|solutionindex|inva(size)?")
_NAME = re.compile(
    r"(?:dn(?!rm2))?(?P<base>.*?)(?:npvt)?(?:outofplace)?(?:(?:strided)?batched)?(?P<ex>ex(?:withflags)?)?(?:64)?"
)
_PREFIXES = "s d c z is id ic iz sc dz cs zd ss dd cc zz"
_LETTERS = {"float32": "s", "float64": "d", "complex64": "c", "complex128": "z"}
_WORK = 1 << 14  # elements


class Problem:
    """One member of a batch. Its attributes are the routine's arguments."""

    def __init__(self, prefix, family, arguments):
        self.prefix, self.family = prefix, family
        self.arguments = {fold(name): value for name, value in arguments.items()}
        self.letter = "z" if "z" in prefix else "c" if "c" in prefix else prefix[-1]
        self.dtype = np.dtype(next(name for name, key in _LETTERS.items() if key == self.letter))
        self.is_complex = self.letter in "cz"

    def __getattr__(self, name):
        names = (fold(name), *_SYNONYMS.get(fold(name), ()))
        found = next((self.arguments[each] for each in names if each in self.arguments), None)
        if found is None:
            return self.scratch()
        return np.array([found], self.dtype).real.copy() if isinstance(found, float) else found

    def has(self, name):
        return name in self.arguments

    def scratch(self):
        return np.zeros(_WORK, self.dtype)

    def number(self, value):
        return np.ravel(value)[:1].astype(self.dtype)

    def run(self, family, *arguments):
        fortran.call(self.letter + family, *arguments)

    def spelled(self, text):
        kept = "c:" if self.is_complex else "r:"
        words = (word.removeprefix(kept) for word in text.split())
        return [self._word(word) for word in words if ":" not in word]

    def _word(self, word):
        if word in "_#":
            return self.scratch() if word == "_" else _WORK
        name, *letters = word.split("/")
        value = getattr(self, name)
        return dict(zip(*letters, strict=True)).get(flag(value)) if letters else value


def _positional(p):
    symbol = p.prefix + p.family + ("sub" if re.fullmatch(_REDUCTIONS, p.family) else "")
    if p.family in ("labrd", "larft", "latrd"):
        _require_room_for_reflectors(p, min(p.m, p.n))
    if p.family == "syr2" and p.is_complex:
        return _complex_syr2(p)
    if p.family == "gemm" and p.has("d"):
        return _gemm_into_d(p)
    fortran.call(symbol, *(v for name, v in p.arguments.items() if not _NOT_PASSED.fullmatch(name)))


def _require_room_for_reflectors(p, order):
    """The reference's auxiliary routines do not check."""
    if p.k > order:
        raise RejectedError(p.family)


def _lapack(p):
    others = (re.sub(a, b, p.family) for a, b in _SAME_ANSWER.items() if re.fullmatch(a, p.family))
    family = next(others, p.family)
    arguments = next(text for names, text in _LAPACK.items() if re.fullmatch(names, family))
    if family == "larfb":
        _require_room_for_reflectors(p, p.m if flag(p.side) == "L" else p.n)
    if p.has("esort") and flag(p.esort) == "N":
        raise RejectedError("the reference always sorts")
    if p.has("x") and family in ("gels", "gesv"):
        return _solve_into_x(p, family, arguments)
    p.run(family, *p.spelled(arguments))


def _solve_into_x(p, family, arguments):
    b, ldb, p.arguments["b"] = p.B, p.ldb, p.scratch()
    p.arguments.setdefault("trans", "N")
    p.run("lacpy", "A", p.m, p.nrhs, b, ldb, p.B, ldb)
    p.run(family, *p.spelled(arguments))
    p.run("lacpy", "A", p.n, p.nrhs, p.B, ldb, p.X, p.ldx)


def _gemm_into_d(p):
    p.run("lacpy", "A", p.m, p.n, p.C, p.ldc, p.D, p.ldd)
    p.run("gemm", *p.spelled("transA transB m n k alpha A lda B ldb beta D ldd"))


def _trmm(p):
    p.run("lacpy", "A", p.m, p.n, p.B, p.ldb, p.C, p.ldc)
    p.run("trmm", *p.spelled("side uplo transA diag m n alpha A lda C ldc"))


def _geam(p):
    identity = np.eye(p.n, dtype=p.dtype)
    terms = (p.transA, p.alpha, p.A, p.lda, 0), (p.transB, p.beta, p.B, p.ldb, 1)
    for trans, factor, matrix, ld, kept in terms:
        product = matrix, ld, identity, max(p.n, 1), p.number(kept), p.C, p.ldc
        p.run("gemm", trans, "N", p.m, p.n, p.n, factor, *product)


def _dgmm(p):
    is_left = flag(p.side) == "L"
    order = p.m if is_left else p.n
    diagonal = p.scratch(), max(order, 1)
    p.run("copy", order if p.m and p.n else 0, p.x, p.incx, diagonal[0], order + 1)
    factors = (*diagonal, p.A, p.lda) if is_left else (p.A, p.lda, *diagonal)
    p.run("gemm", "N", "N", p.m, p.n, order, p.number(1), *factors, p.number(0), p.C, p.ldc)


def _update_triangle(p, trans_a, trans_b, k, a, lda, b, ldb, beta, c, ldc):
    whole, ld = p.scratch(), max(p.n, 1)
    p.run("lacpy", p.uplo, p.n, p.n, c, ldc, whole, ld)
    p.run("gemm", trans_a, trans_b, p.n, p.n, k, p.alpha, a, lda, b, ldb, p.number(beta), whole, ld)
    if p.family == "herkx":
        whole[:: ld + 1] = whole[:: ld + 1].real
    p.run("lacpy", p.uplo, p.n, p.n, whole, ld, c, ldc)


def _gemmt(p):
    if p.is_complex and (p.family, flag(p.trans)) in (("syrkx", "C"), ("herkx", "T")):
        raise RejectedError(p.family)
    other = ("C" if p.family == "herkx" else "T") if flag(p.trans) == "N" else "N"
    trans_b = p.transB if p.family == "gemmt" else other
    _update_triangle(p, p.trans, trans_b, p.k, p.A, p.lda, p.B, p.ldb, p.beta, p.C, p.ldc)


def _complex_syr2(p):
    x, y, ld = p.scratch(), p.scratch(), max(p.n, 1)
    p.run("copy", p.n, p.x, p.incx, x, 1)
    p.run("copy", p.n, p.y, p.incy, y, 1)
    p.run("syr2k", p.uplo, "N", p.n, 1, p.alpha, x, ld, y, ld, p.number(1), p.A, p.lda)


def _amin(p):
    x = p.scratch()[: p.n if p.incx > 0 else 0]
    p.run("copy", x.size, p.x, p.incx, x, 1)
    smallest = np.argmin(abs(x.real) + abs(x.imag)) + 1 if x.size else 0
    fortran.call("scopy", 1, np.array([smallest], "i4"), 1, p.result, 1)


def _inverse(p):
    inverse = p.spelled("invA ldinvA" if p.has("inva") else "C ldc" if p.has("ldc") else "A lda")
    part = p.uplo if p.family == "trtri" else "A"
    p.run("lacpy", part, p.n, p.n, p.A, p.lda, *inverse)
    if p.family == "trtri":
        return p.run("trtri", p.uplo, p.diag, p.n, *inverse, p.info)
    pivots = p.ipiv if p.has("ipiv") else np.arange(1, p.n + 1, dtype="i4")
    p.run("getri", p.n, *inverse, pivots, p.scratch(), _WORK, p.info)


def _some_eigenvalues(p):
    """Only those in the range are kept, and no vectors."""
    pair, found, values = "gv" in p.family, np.zeros(1, "i4"), p.scratch().real.copy()
    problem = p.spelled(f"{'itype' * pair} evect erange uplo n A lda {'B ldb' * pair}")
    outputs = found, values, *p.spelled("_ lda _ # c:_ _ _ info")
    p.run(p.family[:4] + "x", *problem, *p.spelled("vl vu il iu _"), *outputs)
    fortran.call("sd"[p.letter in "dz"] + "copy", int(found[0]), values, 1, p.D, 1)


def _singular_values(p):
    if p.family == "gesvdj" and p.has("leftsvect"):
        return p.run("gesvd", *p.spelled(_LAPACK["gesvd"]))
    values, count = p.scratch().real.copy(), min(p.m, p.n, p.arguments.get("rank", p.n))
    if p.has("srange") and flag(p.srange) == "I":
        count = min(count, p.iu)  # from the first
    without_vectors = p.spelled("_ lda _ lda _ # c:_ info")
    p.run("gesvd", "N", "N", *p.spelled("m n A lda"), values, *without_vectors)
    fortran.call("sd"[p.letter in "dz"] + "copy", count, values, 1, p.S, 1)


_IN_BLAS = {
    f"{_BLAS}|{_REDUCTIONS}": _positional,
    "trmm": _trmm,
    "geam": _geam,
    "dgmm": _dgmm,
    "gemmt|(sy|he)rkx": _gemmt,
    "amin": _amin,
}
_FAMILIES = _IN_BLAS | {
    _BY_POSITION: _positional,
    "|".join([*_LAPACK, *_SAME_ANSWER]): _lapack,
    "getri|trtri": _inverse,
    "(sy|he)(ev|gv)d?x": _some_eigenvalues,
    "gesvd[jax]": _singular_values,
}


class Twin(NamedTuple):
    routine: facts.Routine
    prefix: str  # empty where an argument gives the precision
    family: str
    solve: object

    @property
    def is_blas(self):
        return any(re.fullmatch(names, self.family) for names in _IN_BLAS)

    def run(self, numbers, arrays, precision):
        """Changes `arrays` as the routine would."""
        prefix, family = self.prefix or _LETTERS[precision], self.family
        if not self.prefix and "complex" in precision:
            prefix, family = {
                "nrm2": ({"c": "sc", "z": "dz"}[prefix], family),
                "dot": (prefix, "dotu"),
            }.get(family, (prefix, family))
        elif not self.prefix:
            family = family.replace("dotc", "dot")
        count = next((value for name, value in numbers.items() if fold(name) == "batchcount"), 1)
        for index in range(count):
            arguments = {
                name: self._member(name, numbers, arrays, index)
                for name in self.routine.passed
                if name in numbers or name in arrays
            }
            self.solve(Problem(prefix, family, arguments))

    def _member(self, name, numbers, arrays, index):
        if name in numbers:
            type_ = self.routine.values[name]
            if type_ is declare.char:
                return chr(numbers[name])
            return float(numbers[name]) if facts.is_float(type_) else numbers[name]
        if isinstance(arrays[name], list):
            return arrays[name][index]
        if isinstance(self.routine.memory[name], declare.Scalar) or not index:
            return arrays[name]
        array = arrays[name]
        offset = min(index * self._stride(name, numbers), array.size) * array.itemsize
        return np.ndarray((array.size - offset // array.itemsize,), array.dtype, array, offset)

    def _stride(self, name, numbers):
        """By the C prototype and the manuals, and not by hipbind's facts."""
        following = list(self.routine.roles)[list(self.routine.roles).index(name) + 1 :]
        for later in following:
            if later in self.routine.memory:
                break
            if "stride" in later.lower():
                return numbers[later]
        n = numbers.get("n", 0)
        packed = {
            "ipiv": n,
            "W": n,
            "S": min(numbers.get("m", n), n),
            "A": numbers.get("lda", 0) * n,
        }
        return packed.get(name, 1)


@cache
def twin_of(routine):
    if not re.search("blas|solver", routine.library) or routine.matches("geamex"):
        return None
    match = _NAME.fullmatch(routine.stem)
    for prefix in ("",) if match["ex"] else ("x", *_PREFIXES.split()):
        if match["base"].startswith(prefix):
            family = match["base"].removeprefix(prefix)
            for names, solve in _FAMILIES.items():
                if re.fullmatch(names, family):
                    return Twin(routine, prefix.replace("x", ""), family, solve)
    return None
