"""Spaces and sizes in the descriptions of parameters. The sentences are written for this test."""

import pytest

from hipbind_gen.model.stated import Stated
from hipbind_gen.readers import headers as header_reader
from hipbind_gen.readers.prose import stated_in
from hipbind_gen.specfile import headers, hipfort
from tests.readers.reading import PAGES, interface, module, read, routines, write
from tests.targets.miniature import LIBRARIES

NAMES = ["m", "n", "nnzb", "A", "lda", "block_dim", "strideA"]
COMMENT = """@param[in] m rows.
@param[inout] A numbers. Array on the GPU of
  dimension lda*n. They are replaced.
@param[in] lda an integer. lda >= m."""
EXPECTED = {
    "m": Stated(),
    "n": Stated(),
    "A": Stated("device", "lda * n"),
    "lda": Stated(least="m"),
}


@pytest.mark.parametrize(
    ("name", "description", "expected"),
    [
        ("A", "Array on the GPU of dimension lda*n.", Stated("device", "lda * n")),
        ("A", r"an array of \p m+1 elements, ascending", Stated(size="m + 1")),
        ("A", r"array of size \f$m \times n\f$ on the host", Stated("host", "m * n")),
        ("A", "array of dimension (lda, n)", Stated(size="lda * n")),
        ("A", "array of min(m,n) scalars", Stated(size="min(m, n)")),
        ("A", "array of nnzb blocks", Stated(size="nnzb * block_dim * block_dim")),
        ("A", "pointer to an int on the GPU. It counts.", Stated("device", "1")),
        ("lda", "a step. lda >= max(1, m).", Stated(least="m")),
        ("strideA", "a step. Usually stride_A >= lda*n.", Stated()),
        ("strideA", "a step. Usually strideA >= lda*n.", Stated(least="lda * n")),
        # What is conditional, or not in the routine's terms, is left to an override.
        ("A", "array of m elements if it is transposed, or n", Stated()),
        ("lda", "lda >= m if side is left, and lda >= n otherwise.", Stated()),
        ("A", "array of nnz elements", Stated()),
        ("A", "array of m / 2 elements", Stated()),
        ("A", "array of m by n elements", Stated()),
        ("A", "array of n bytes", Stated()),
        ("A", "device pointer or host pointer to one number", Stated()),
        ("A", "array of __import__('os') elements", Stated()),
    ],
)
def test_a_description(name, description, expected):
    assert stated_in(description, name, NAMES) == expected


def test_hipfort_s_comments_give_facts_that_its_spec_keeps(tmp_path):
    source = write(tmp_path / "a.f", module(interface("hipblasSf", "m, n, A, lda", COMMENT)))
    library = read(source).libraries["hipblas"]
    assert {each.name: each.stated for each in library.routines[0].arguments} == EXPECTED
    text = hipfort.dumps(library)
    assert "replaced" not in text
    assert hipfort.load(write(tmp_path / "hipblas.yaml", text)) == library


def test_a_header_s_comments_give_facts_to_its_siblings_too(tmp_path):
    pytest.importorskip("clang")
    parameters = "(int m, int n, float *A, int lda);"
    margined = COMMENT.replace("\n", "\n * ")
    text = f"/*! {margined} */\nint demo_sf{parameters}\nint demo_df{parameters}\n"
    version = "#define HIP_VERSION_MAJOR 7\n#define HIP_VERSION_MINOR 2\n"
    write(tmp_path / "hip/api.h", version + text)
    library = header_reader.read_headers(tmp_path, LIBRARIES, "rocm-7")["hip"]
    assert len(library.functions) == 2
    for function in library.functions:
        assert {each.name: each.stated for each in function.parameters} == EXPECTED
    assert headers.load(write(tmp_path / "hip.yaml", headers.dumps(library))) == library


def test_a_page_gives_facts(tmp_path):
    page = (PAGES / "rocsparse_dgthr.txt").read_text()
    line = next(line for line in page.splitlines() if "[out]" in line)
    described = page.replace(line, "[out]\tx_val\tarray of nnz numbers on the GPU.")
    (routine,) = routines(write(tmp_path / "page.txt", described)).values()
    assert {a.name: a.stated for a in routine.arguments}["x_val"] == Stated("device", "nnz")


def test_a_header_s_multiplication_sign_is_read(tmp_path):
    pytest.importorskip("clang")
    comment = "/*! @param[in] A array of dimension lda \N{MULTIPLICATION SIGN} n. */"
    version = "#define HIP_VERSION_MAJOR 7\n"
    write(tmp_path / "hip/api.h", f"{version}{comment}\nint demo(float *A, int lda, int n);\n")
    (function,) = header_reader.read_headers(tmp_path, LIBRARIES, "rocm-7")["hip"].functions
    assert function.parameters[0].stated.size == "lda * n"
