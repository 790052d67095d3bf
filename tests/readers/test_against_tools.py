"""The readers against gfortran and Doxygen, on the project's own fixtures."""

import re
import shutil
import subprocess
from dataclasses import replace

import pytest

from hipbind_gen.model.hipfort import Category
from tests.readers.reading import DIALECTS, SOURCES, read, refusal, routines, without_cuda, write

FOLDERS = [SOURCES, *sorted(path for path in DIALECTS.iterdir() if path.is_dir())]
OVERLOADS = ["-DUSE_FPOINTER_INTERFACES", "-DUSE_ASSUMED_SHAPE"]
CUDA = ["-DUSE_CUDA_NAMES", "-DCUDA_VERSION=13000"]
# How gfortran spells each kind in C. It cannot tell kinds of one width apart.
C_TYPES = {
    **dict.fromkeys(["c_int", "4"], "int"),
    **dict.fromkeys(["c_long", "c_size_t", "c_int64_t"], "long"),
    "c_float": "float",
    "c_double": "double",
    "c_float_complex": "__GFORTRAN_FLOAT_COMPLEX",
    "c_double_complex": "__GFORTRAN_DOUBLE_COMPLEX",
    "c_char": "char",
    "c_ptr": "void*",
}
DOXYFILE = """\
INPUT = {}
EXTENSION_MAPPING = f=FortranFree
OPTIMIZE_FOR_FORTRAN = YES
EXTRACT_ALL = YES
ENABLE_PREPROCESSING = NO
GENERATE_XML = YES
GENERATE_LATEX = NO
SEARCHENGINE = NO
HAVE_DOT = NO
"""


def run(*command, cwd, stdin=None):
    if not shutil.which(command[0]):
        pytest.skip(f"{command[0]} is not installed")
    done = subprocess.run(command, cwd=cwd, input=stdin, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def gfortran(*arguments, cwd):
    return run("gfortran", "-cpp", "-ffree-form", "-ffree-line-length-none", *arguments, cwd=cwd)


def modules(folder):
    """Each after those it uses, and without the files that they include."""
    paths = (path for path in folder.iterdir() if path.suffix != ".f90")
    return sorted(paths, key=lambda path: (not path.stem.endswith(("_enums", "_types")), path))


def gfortran_prototypes(folder, macros, cwd):
    header = "".join(
        gfortran("-fsyntax-only", "-fc-prototypes", *macros, path, cwd=cwd)
        for path in modules(folder)
    )
    header = re.sub(r"\b(size_t|int_fast64_t|int64_t|int_least64_t|intptr_t)\b", "long", header)
    header = re.sub(r"int \(\*(\w+)\)\(\)", r"c_funptr \1", header)
    header = re.sub(r"/\*.*?\*/", "", header).replace("void **", "void *")
    found = re.findall(r"^(\w[\w *]*?)(\w+) +\((.*)\);$", header, re.M)
    return {name: squeezed(f"{result}({listed})") for result, name, listed in found}


def squeezed(prototype):
    return prototype.replace("const ", "").replace(" ", "").replace("(void)", "()")


def c_prototype(routine, spellings=C_TYPES):
    def c_type(declared):
        is_enum = declared.category is Category.ENUM
        return "int" if is_enum else spellings.get(declared.kind, declared.kind)

    parameters = [
        f"{c_type(a.type)}{'' if a.value else '*'}{a.name.lower()}" for a in routine.arguments
    ]
    result = c_type(routine.result) if routine.result else "void"
    return f"{result}({','.join(parameters)})".replace("void**", "void*")


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_gfortran_sees_the_same_prototypes(folder, tmp_path):
    ours = routines(folder).values()
    theirs = gfortran_prototypes(folder, OVERLOADS, tmp_path)
    assert {routine.name: c_prototype(routine) for routine in ours} == theirs
    on_cuda = gfortran_prototypes(folder, CUDA, tmp_path)
    assert {r.cuda_symbol for r in ours if r.cuda_symbol} == on_cuda.keys() - theirs.keys()


def test_gfortran_passes_the_same_pointers_by_value(tmp_path):
    """gfortran 12 prints `void *` for a `c_ptr` passed either way, so a `short` stands in."""
    for path in modules(SOURCES):
        text = gfortran("-E", "-P", path, cwd=tmp_path).replace("type(c_ptr)", "integer(2)")
        write(tmp_path / "input" / path.name, text)
    theirs = gfortran_prototypes(tmp_path / "input", [], tmp_path)
    assert theirs["hipblasCreate"] == "int(short*handle)"
    for name, routine in routines(SOURCES).items():
        assert c_prototype(routine, C_TYPES | {"c_ptr": "short"}) == theirs[name]


@pytest.mark.parametrize("macros", [[], CUDA], ids=["amd", "cuda"])
def test_gfortran_computes_the_same_values(macros, tmp_path):
    folders = [SOURCES, DIALECTS / "generic"]
    values = {
        named.name: named.cuda_value if macros and named.cuda_value is not None else named.value
        for library in read(*folders).libraries.values()
        for group in (library.constants, *(enum.members for enum in library.enums))
        for named in group
    }
    paths = [path for folder in folders for path in modules(folder)]
    lines = [*(f"use {path.stem}" for path in paths), *(f"print *, {name}" for name in values)]
    program = write(tmp_path / "values.f90", "\n".join([*lines, "end\n"]))
    gfortran(*macros, *paths, program, "-o", "values", cwd=tmp_path)
    printed = run(tmp_path / "values", cwd=tmp_path).split()
    assert dict(zip(values, map(int, printed), strict=True)) == values


@pytest.fixture(scope="module")
def doxygen_output(tmp_path_factory):
    folder = tmp_path_factory.mktemp("doxygen")
    for path in modules(SOURCES):
        write(folder / "input" / path.name, gfortran("-E", "-P", *OVERLOADS, path, cwd=folder))
    run("doxygen", "-", cwd=folder, stdin=DOXYFILE.format("input"))
    return folder


def lower_case(routine):
    """Newer versions of Doxygen lower-case argument names."""

    def lowered(owner):
        arguments = tuple(replace(a, name=a.name.lower()) for a in owner.arguments)
        return replace(owner, arguments=arguments)

    return replace(lowered(routine), overloads=tuple(map(lowered, routine.overloads)))


@pytest.mark.parametrize("form", ["xml", "html"])
def test_doxygen_output_gives_the_same_routines(doxygen_output, form):
    source = routines(SOURCES)
    found = routines(doxygen_output / form, symbols=source if form == "html" else [])
    assert {name: lower_case(routine) for name, routine in found.items()} == {
        name: lower_case(without_cuda(routine)) for name, routine in source.items()
    }


def test_doxygen_xml_gives_the_same_enums_constants_and_types(doxygen_output):
    preprocessed = read(doxygen_output / "input").libraries
    for name, library in read(doxygen_output / "xml").libraries.items():
        assert replace(library, routines=()) == replace(preprocessed[name], routines=())


def test_names_that_a_source_browser_lower_cases_are_left_out(doxygen_output, tmp_path):
    settings = DOXYFILE.format(doxygen_output / "input") + "SOURCE_BROWSER = YES\n"
    run("doxygen", "-", cwd=tmp_path, stdin=settings + "GENERATE_HTML = NO\n")
    reading, source = read(tmp_path / "xml"), read(doxygen_output / "input").libraries
    for name, library in reading.libraries.items():
        assert len(library.routines) == len(source[name].routines)
        assert {*library.enums, *library.constants} <= {
            *source[name].enums,
            *source[name].constants,
        }
    assert any("SOURCE_BROWSER = NO" in note for note in reading.notes)


def test_all_forms_together_add_nothing_to_the_source(doxygen_output):
    assert read(doxygen_output, SOURCES, symbols=[]).libraries == read(SOURCES).libraries


@pytest.mark.parametrize("form", ["xml", "html"])
def test_doxygen_on_raw_sources_is_explained(tmp_path, form):
    shutil.copy(SOURCES / "hipfort_hipblas.f", tmp_path)
    run("doxygen", "-", cwd=tmp_path, stdin=DOXYFILE.format("hipfort_hipblas.f"))
    assert "sources preprocessed first" in refusal(tmp_path / form).cause
