"""The compiler confirms that the doubles have ROCm's types, values and prototypes."""

from tests.doubles.fixtures import LIBRARIES, SOURCES, compile_c


def test_doubles_compile_against_the_real_headers(rocm_include):
    sources = {name for names in LIBRARIES.values() for name in names}
    # A routine that the headers do not declare would otherwise pass unchecked.
    strict = ["-Werror=missing-prototypes", "-Werror=incompatible-pointer-types"]
    defines = ["-DROCM_HEADERS", "-D__HIP_PLATFORM_AMD__"]
    includes = ["-I", SOURCES, "-isystem", rocm_include]
    compile_c("-fsyntax-only", *strict, *defines, *includes, *(SOURCES / name for name in sources))
