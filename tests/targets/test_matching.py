import pytest

from hipbind_gen.errors import GeneratorError, InputError
from hipbind_runtime import declare
from hipbind_runtime.errors import UnavailableError
from hipbind_runtime.targets.adaptation import Adaptation
from hipbind_runtime.targets.selection import adapt
from tests.targets.miniature import run_c

NAMES = """
- targets: [cuda-13]
  library: hip
  reason: a prefix
  twins: {hip*: cuda*}
"""


def on_cuda(mini, ours, theirs, rules="", **options):
    mini.parse({"rocm-7": ("7.2", ours), "cuda-13": ("13.0", theirs)})
    return mini.generate(NAMES + rules, **options)


def rule(statement, target="cuda-13"):
    return f"- {{targets: [{target}], library: hip, reason: it is so, {statement}}}\n"


def test_symbols_enumerators_statuses_and_widths_are_translated(mini):
    on_cuda(
        mini,
        """
        typedef enum { hipOk, hipBad, hipAlias = 1 } hipStatus;
        typedef enum { hipN = 111, hipT, hipBoth } hipOp;
        typedef struct p *hipPlan;
        hipStatus hipRun(hipPlan plan, hipOp op, double share, hipPlan *next, long from);
        """,
        """
        typedef enum { cudaOk, cudaBad = 7 } cudaStatus;
        typedef enum { cudaN, cudaT } cudaOp;
        typedef int cudaPlan;
        cudaStatus cudaRun_v2(cudaPlan p, cudaOp trans, float share, cudaPlan *next, int from);
        #define cudaRun cudaRun_v2
        """,
        returned=["next"],
    )
    call = mini.adapt("hipRun", "cuda-13")
    assert (call.target, call.symbol, call.order) == ("cuda-13", "cudaRun_v2", None)
    assert mini.conversions("hipRun", "cuda-13") == {
        **{"plan": "int32", "share": "float32", "next": "int32", "from_": "int32"},
        "return": {"hipOk": 0, "hipBad": 7, "hipAlias": 7},
        "op": {"hipN": 0, "hipT": 1},
    }
    assert mini.adapt("hipRun", "rocm-7") == Adaptation("rocm-7", "hipRun")


@pytest.mark.parametrize(
    ("ours", "theirs", "reason"),
    [
        ("int m, int n", "int n, int m", "takes n in place of m"),
        ("int lwork", "int bytes", "takes bytes in place of lwork"),
        ("int n", "int n, int flags", "takes 2 arguments, not 1"),
        ("float *x", "double *x", "x that points to float64"),
        ("long *x", "int *x", "x that points to int32"),
        ("int *x", "float *x", "x that is float32, not int32"),
        ("void *work", "float *work", "work that has another type"),
        ("float x", "float *x", "x that is passed in another way"),
        ("hipStream s", "cudaEvent s", "s that is another kind of handle"),
        ("hipKind k", "int k", "k that has another type"),
        ("hipKind k", "cudaColour k", "k that is a cudaColour, not a hipKind"),
        ("hipKind **k", "cudaKind **k", "k that is laid out in another way"),
        ("hipPair p", "cudaPair p", "p that is laid out in another way"),
        ("hipLinked *p", "cudaLinked *p", "field to that would need converting in place"),
        ("hipEither *p", "cudaEither *p", "lays out the union round hipEither.n"),
        ("hipMore *p", "cudaPair *p", r"has no field hipMore\.c"),
    ],
)
def test_equal_widths_do_not_make_a_twin(mini, ours, theirs, reason):
    targets = on_cuda(
        mini,
        f"""
        typedef struct s *hipStream; typedef enum {{ hipA = 5 }} hipKind;
        typedef struct {{ int a, b; }} hipPair; typedef struct {{ int a, b, c; }} hipMore;
        typedef struct {{ hipPair *to; }} hipLinked;
        typedef union {{ hipKind kind; int n; }} hipEither;
        void hipCall({ours}); void hipFine(hipKind k);
        """,
        f"""
        typedef struct e *cudaEvent; typedef enum {{ cudaA }} cudaKind;
        typedef enum {{ cudaRed }} cudaColour; typedef struct {{ int b, a; }} cudaPair;
        typedef struct {{ cudaPair *to; }} cudaLinked;
        typedef union {{ cudaKind kind; int n; }} cudaEither;
        void cudaCall({theirs}); void cudaFine(cudaKind k);
        """,
    )
    assert targets.availability("hip", "hipFine")["cuda-13"] is None
    with pytest.raises(UnavailableError, match=f"hipCall is not available on CUDA 13: .*{reason}"):
        mini.adapt("hipCall", "cuda-13")


def test_rules_name_synonyms_reorder_fill_and_refuse(mini):
    on_cuda(
        mini,
        "void hipCopy(int a, int b, char *log); void hipSize(long bytes); void hipOdd(void);",
        "enum { cudaUp = 3 }; void cudaCopy(int b, int a, long how, void *edges);"
        "void cudaSize(long count); void cudaOdd(void);",
        rule("arguments: {hipCopy: [b, a, cudaUp, 0]}, synonyms: {bytes: count}, refuse: [hipO*]"),
    )
    fillers = (("int64", 3), ("uint64", 0))
    assert mini.adapt("hipCopy", "cuda-13").order == ("b", "a", *fillers)
    assert mini.adapt("hipSize", "cuda-13").symbol == "cudaSize"
    with pytest.raises(UnavailableError, match="it is so; it needs ROCm"):
        mini.adapt("hipOdd", "cuda-13")


OUR_PROPS = """
    typedef enum { hipHost = 1, hipDevice, hipAmd } hipPlace;
    typedef struct { char name[6]; int extra; struct { hipPlace place; long n; } in; } hipProps;
"""
THEIR_PROPS = """
    typedef enum { cudaDevice = 8, cudaHost } cudaPlace;
    typedef struct { double own; struct { short n; cudaPlace place; } in; char name[6]; } cudaProps;
"""


def test_structs_are_converted_field_by_field_as_gcc_lays_them_out(mini, tmp_path):
    on_cuda(
        mini,
        OUR_PROPS + "void hipGet(hipProps *props);",
        THEIR_PROPS + "void cudaGet(cudaProps *props);",
        rule("lacks: [hipProps.extra]"),
    )
    values = [
        'hipProps v = {"abc", 0, {hipDevice, -9}}',
        'cudaProps v = {0, {-9, cudaDevice}, "abc"}',
        "hipProps v = {.extra = 1, .in.place = hipHost}",
        "hipProps v = {.in.place = hipAmd}",
        "hipProps v = {.in = {hipHost, 1 << 20}}",
    ]
    dump = 'for (int i = 0; i < sizeof v; i++) printf("%02hhx", ((char *)&v)[i]); puts("");'
    body = "".join(f"{{ static {value}; {dump} }}" for value in values)
    printed = run_c(tmp_path, f"#include <stdio.h>\n{OUR_PROPS}{THEIR_PROPS} int main() {{{body}}}")
    ours, theirs, with_extra, with_amd, too_big = map(bytes.fromhex, printed.split())

    codec = mini.adapt("hipGet", "cuda-13").conversions["props"]
    assert (codec.to_target(ours), codec.from_target(theirs)) == (theirs, ours)
    assert codec.size == len(theirs)
    with pytest.raises(UnavailableError, match=r"hipProps\.extra must be zero"):
        codec.to_target(with_extra)
    with pytest.raises(UnavailableError, match=r"hipProps\.in\.place is 3"):
        codec.to_target(with_amd)
    with pytest.raises(OverflowError, match=r"hipProps\.in\.n cannot hold"):
        codec.to_target(too_big)


def test_special_handles_are_translated(mini):
    on_cuda(
        mini,
        "typedef struct s *hipStream; void hipSync(hipStream s), hipRaw(hipStream s);\n"
        "#define hipOwn ((hipStream)2)\n#define hipLegacy ((hipStream)1)",
        "typedef struct s *cudaStream; void cudaSync(cudaStream s), cudaRaw(cudaStream s);\n"
        "#define cudaOwn ((cudaStream)5)",
        rule("values: {hipLegacy: 0}, untranslated: [hipRaw]"),
    )
    assert mini.conversions("hipSync", "cuda-13") == {"s": {2: 5, 1: 0}}
    assert mini.conversions("hipRaw", "cuda-13") == {}


def test_a_flag_with_another_value_stops_the_build_until_a_rule_settles_it(mini):
    ours, theirs = (
        "#define hipFast 1\nenum hipBits { hipLow = 1 };",
        "enum {cudaFast = 2, cudaLow};",
    )
    with pytest.raises(GeneratorError, match=r"(?s)hipFast is 1 in the base but 2.*hipLow is 1"):
        on_cuda(mini, ours, theirs)
    mini.generate(NAMES + rule("harmless: [hipFast, hipLow]"))


def test_all_stale_rules_are_listed(mini):
    rules = rule("twins: {hipGone: cudaGone}") + rule("synonyms: {n: count}")
    with pytest.raises(GeneratorError, match=r"(?s)yaml:9: stale.*hipGone.*yaml:10: stale.* n "):
        on_cuda(mini, "void hipCall(int n);", "void cudaCall(int n);", rules)


def test_a_rule_for_a_misspelled_target_is_stale(mini):
    with pytest.raises(GeneratorError, match="stale rule: `refuse` for hipCall"):
        on_cuda(mini, "void hipCall();", "void cudaCall();", rule("refuse: [hipCall]", "cuda13"))


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("twin: {a: b}", "unknown key 'twin'"),
        ("twins: {a: b*}", "more `\\*`"),
        ("twins: {a: []}", "a name or a list"),
        ("values: {a: b}", "must be a number"),
        ("refuse: ['a b']", "not a name pattern"),
    ],
)
def test_a_malformed_rule_is_refused_with_its_line(mini, statement, cause):
    with pytest.raises(InputError, match=rf"targets\.yaml:9: .*{cause}"):
        on_cuda(mini, "", "", rule(statement))


def test_an_older_release_uses_the_exact_twin_or_names_the_release_needed(mini):
    old = "typedef enum { OLD_F32 = 151 } old_type; void gemm(old_type t); void copy(int to_n);"
    new = "typedef enum { F32 } type; void %s(type t);"
    mini.parse(
        {
            "rocm-7": ("7.2", new % "gemm" + "void copy(int n);"),
            "rocm-6": ("6.4", old + new % "gemm_v2"),
            "rocm-5": ("5.7", old),
        }
    )
    mini.generate(rule("twins: {gemm: gemm_v2}", "rocm-6"))
    assert mini.adapt("gemm", "rocm-6") == Adaptation("rocm-6", "gemm_v2")
    assert mini.adapt("copy", "rocm-5") == Adaptation("rocm-5", "copy")
    with pytest.raises(UnavailableError, match=r"a old_type, not a type; it needs ROCm 6\.4"):
        mini.adapt("gemm", "rocm-5")


def test_a_rule_for_arguments_leaves_the_minor_release_that_needs_none(mini, loaded_release):
    now, once = "void copy(int to, int source);", "void copy(int source, int to);"
    mini.parse({"rocm-7": ("7.2", now), "rocm-5": ("5.7", now), "rocm-5.2": ("5.2", once)})
    mini.generate(rule("arguments: {copy: [source, to]}", "rocm-5"))
    for minor, order in [(2, ("source", "to")), (7, None)]:
        loaded_release(5, minor)
        assert mini.adapt("copy", "rocm-5").order == order


def test_minor_releases_of_rocm_5_are_right_or_refused(mini, loaded_release):
    header = "typedef enum {{ SAME = 1, MOVED = {} }} alg; void run(alg a); void size({} n);".format
    mini.parse(
        {
            "rocm-7": ("7.2", header(0, "long")),
            "rocm-5": ("5.7", header(0, "long")),
            "rocm-5.2": ("5.2", header(4, "int")),
        }
    )
    mini.generate()
    for minor, enums in {
        2: {"a": {"SAME": 1, "MOVED": 4}},
        4: {"a": {"SAME": 1}},
        7: {},
    }.items():
        loaded_release(5, minor)
        assert mini.conversions("run", "rocm-5") == enums
    for minor, routine, reason in [(4, "size", "changed between"), (1, "run", r"needs ROCm 5\.2")]:
        loaded_release(5, minor)
        with pytest.raises(UnavailableError, match=reason):
            mini.adapt(routine, "rocm-5")


def test_without_headers_routines_run_on_amd_as_they_are(mini):
    availability = mini.generate().availability("hip", "hipCall")
    assert [target for target, reason in availability.items() if reason] == ["cuda-13"]
    signature = declare.Signature(None)
    assert adapt(mini.package, "hip", "hipCall", signature, "rocm-5").symbol == "hipCall"
    with pytest.raises(UnavailableError, match="generated without headers"):
        adapt(mini.package, "hip", "hipCall", signature, "cuda-13")
