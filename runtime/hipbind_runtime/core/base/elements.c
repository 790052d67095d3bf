/* The number types, and conversion between them and Python's numbers. */
#include "base/base.h"

#include <math.h>

/* C declares the 16-bit floats as integers, or as structs of one. */
const ElementInfo elements[ELEMENT_COUNT] = {
    [EL_UNKNOWN] = {"unknown", '?', 0, 0, 0, &ffi_type_void},
    [EL_E3M4] = {"float8_e3m4", '0', 1, 0, 0, &ffi_type_uint8},
    [EL_E4M3] = {"float8_e4m3", '1', 1, 0, 0, &ffi_type_uint8},
    [EL_E4M3B11FNUZ] = {"float8_e4m3b11fnuz", '2', 1, 0, 0, &ffi_type_uint8},
    [EL_E4M3FN] = {"float8_e4m3fn", '3', 1, 0, 0, &ffi_type_uint8},
    [EL_E4M3FNUZ] = {"float8_e4m3fnuz", '4', 1, 0, 0, &ffi_type_uint8},
    [EL_E5M2] = {"float8_e5m2", '5', 1, 0, 0, &ffi_type_uint8},
    [EL_E5M2FNUZ] = {"float8_e5m2fnuz", '6', 1, 0, 0, &ffi_type_uint8},
    [EL_E8M0FNU] = {"float8_e8m0fnu", '7', 1, 0, 0, &ffi_type_uint8},
    [EL_BOOL] = {"bool", 'b', 1, 0, 1, &ffi_type_uint8},
    [EL_CHAR] = {"char", 'S', 1, INT8_MIN, INT8_MAX, &ffi_type_sint8},
    [EL_INT8] = {"int8", 'i', 1, INT8_MIN, INT8_MAX, &ffi_type_sint8},
    [EL_UINT8] = {"uint8", 'u', 1, 0, UINT8_MAX, &ffi_type_uint8},
    [EL_INT16] = {"int16", 'i', 2, INT16_MIN, INT16_MAX, &ffi_type_sint16},
    [EL_UINT16] = {"uint16", 'u', 2, 0, UINT16_MAX, &ffi_type_uint16},
    [EL_INT32] = {"int32", 'i', 4, INT32_MIN, INT32_MAX, &ffi_type_sint32},
    [EL_UINT32] = {"uint32", 'u', 4, 0, UINT32_MAX, &ffi_type_uint32},
    [EL_INT64] = {"int64", 'i', 8, INT64_MIN, INT64_MAX, &ffi_type_sint64},
    [EL_UINT64] = {"uint64", 'u', 8, 0, UINT64_MAX, &ffi_type_uint64},
    [EL_FLOAT16] = {"float16", 'f', 2, 0, 0, &ffi_type_uint16},
    [EL_BFLOAT16] = {"bfloat16", 'B', 2, 0, 0, &ffi_type_uint16},
    [EL_FLOAT32] = {"float32", 'f', 4, 0, 0, &ffi_type_float},
    [EL_FLOAT64] = {"float64", 'f', 8, 0, 0, &ffi_type_double},
    [EL_COMPLEX64] = {"complex64", 'c', 8, 0, 0, NULL},
    [EL_COMPLEX128] = {"complex128", 'c', 16, 0, 0, NULL},
};

Element element_of_kind(char kind, int64_t size)
{
    for (Element element = ELEMENT_COUNT - 1; element != EL_UNKNOWN; element--)
        if (elements[element].kind == kind && elements[element].size == size)
            return element;
    return EL_UNKNOWN;
}

Element element_named(const char *name)
{
    Element element = ELEMENT_COUNT - 1;
    while (element != EL_UNKNOWN && strcmp(elements[element].name, name))
        element--;
    return element;
}

Element element_made_complex(Element element)
{
    if (is_complex(element))
        return element;
    return element == EL_FLOAT32   ? EL_COMPLEX64
           : element == EL_FLOAT64 ? EL_COMPLEX128
                                   : EL_UNKNOWN;
}

Element element_real_part(Element element)
{
    return element == EL_COMPLEX64 ? EL_FLOAT32 : element == EL_COMPLEX128 ? EL_FLOAT64 : element;
}

/* Extend the integer at the start of `word` to all of it. */
uint64_t widen(Element element, uint64_t word)
{
    int unused = (64 - 8 * elements[element].size) & 63;
    word <<= unused;
    return elements[element].min < 0 ? (uint64_t)((int64_t)word >> unused) : word >> unused;
}

static int out_of_range(PyObject *number, Element element)
{
    return FAIL(PyExc_OverflowError, "%S does not fit in %s", number, elements[element].name);
}

static int int_to_word(Element element, PyObject *integer, uint64_t *word)
{
    const ElementInfo *info = &elements[element];
    int overflow;
    int64_t value = PyLong_AsLongLongAndOverflow(integer, &overflow);
    *word = value;
    if (!overflow) {
        bool fits = value < 0 ? value >= info->min : *word <= info->max;
        return fits ? 0 : out_of_range(integer, element);
    }
    *word = PyLong_AsUnsignedLongLong(integer);
    if (PyErr_Occurred()) {
        clear_error();
        return FAIL(PyExc_OverflowError, "the value does not fit in %s", info->name);
    }
    return element == EL_UINT64 ? 0 : out_of_range(integer, element);
}

int integer_from_python(Element element, PyObject *object, uint64_t *word)
{
    if (element == EL_CHAR && PyUnicode_Check(object)) {
        if (PyUnicode_GetLength(object) != 1 || (*word = PyUnicode_ReadChar(object, 0)) > INT8_MAX)
            return FAIL(PyExc_ValueError, "expected one ASCII letter, got %R", object);
        return 0;
    }
    if (!PyLong_Check(object) && (element == EL_BOOL || !PyIndex_Check(object))) {
        const Reader *reader = reader_for(object);
        if (!reader)
            return -1;
        if (reader->protocol == IS_BOOL) {
            int truth = PyObject_IsTrue(object);
            *word = truth;
            return truth < 0 ? -1 : 0;
        }
    }
    if (!PyIndex_Check(object))
        return WRONG_TYPE(object, element == EL_BOOL   ? "a bool"
                                  : element == EL_CHAR ? "one letter"
                                                       : "an integer");
    OWNED PyObject *integer = PyNumber_Index(object);
    return integer ? int_to_word(element, integer, word) : -1;
}

/* A 16-bit float has a sign, then an exponent, then `fraction` bits. */
static int fraction_bits(Element element) { return element == EL_FLOAT16 ? 10 : 7; }

static bool to_16_bits(double value, int fraction, uint64_t *bits)
{
    int bias = (1 << (14 - fraction)) - 1;
    uint64_t sign = signbit(value) ? 0x8000 : 0, infinity = 0x7FFF >> fraction << fraction;
    if (!isfinite(value)) {
        *bits = sign | infinity | (isnan(value) ? 1u << (fraction - 1) : 0);
        return true;
    }
    int exponent = fabs(value) < ldexp(1, 1 - bias) ? 1 - bias : ilogb(value);
    /* The leading one, and any carry from rounding, add to the exponent. */
    uint64_t significand = (uint64_t)nearbyint(ldexp(fabs(value), fraction - exponent));
    uint64_t unsigned_bits = ((uint64_t)(exponent + bias - 1) << fraction) + significand;
    *bits = sign | unsigned_bits;
    return unsigned_bits < infinity;
}

static double from_16_bits(uint16_t bits, int fraction)
{
    int bias = (1 << (14 - fraction)) - 1, one = 1 << fraction;
    int exponent = (bits & 0x7FFF) >> fraction, rest = bits & (one - 1);
    double value = exponent == 2 * bias + 1 ? (rest ? NAN : INFINITY)
                   : exponent == 0          ? ldexp(rest, 1 - bias - fraction)
                                            : ldexp(one + rest, exponent - bias - fraction);
    return bits & 0x8000 ? -value : value;
}

INLINE bool to_float(double value, float *result)
{
    *result = (float)value;
    return !isinf(*result) || isinf(value);
}

/* A long double that is too large for a double converts to infinity without complaint. */
INLINE int check_infinite_part(Element element, PyObject *number, const char *name, double value)
{
    if (LIKELY(!isinf(value)))
        return 0;
    OWNED PyObject *part = PyObject_GetAttrString(number, name);
    OWNED PyObject *infinity = part ? PyFloat_FromDouble(value) : NULL;
    int differs = infinity ? PyObject_RichCompareBool(part, infinity, Py_NE) : -1;
    return differs > 0 ? out_of_range(number, element) : differs;
}

static int parts_of_number(Element element, PyObject *object, double *real, double *imaginary)
{
    Protocol protocol = PyLong_CheckExact(object) ? IS_REAL : IS_COMPLEX;
    if (protocol != IS_REAL && !PyComplex_CheckExact(object)) {
        const Reader *reader = reader_for(object);
        if (!reader)
            return -1;
        protocol = reader->protocol;
    }
    if (protocol == IS_REAL || protocol == IS_BOOL) {
        *real = PyFloat_AsDouble(object);
        if (*real == -1 && PyErr_Occurred())
            return -1;
        return check_infinite_part(element, object, "real", *real);
    }
    if (protocol != IS_COMPLEX || !is_complex(element))
        return WRONG_TYPE(object, is_complex(element) ? "a number" : "a real number");
    OWNED PyObject *number =
        PyComplex_CheckExact(object)
            ? Py_NewRef(object)
            : PyObject_CallFunctionObjArgs((PyObject *)&PyComplex_Type, object, NULL);
    if (!number)
        return -1;
    *real = PyComplex_RealAsDouble(number);
    *imaginary = PyComplex_ImagAsDouble(number);
    if (check_infinite_part(element, object, "real", *real) < 0)
        return -1;
    return check_infinite_part(element, object, "imag", *imaginary);
}

int number_from_python(Element element, PyObject *object, Cell *cell)
{
    if (UNLIKELY(is_float8(element)))
        return FAIL(PyExc_TypeError, "a number is not converted to %s", elements[element].name);
    if (element < EL_FLOAT16)
        return integer_from_python(element, object, &cell->word);
    double real, imaginary = 0;
    if (PyFloat_CheckExact(object))
        real = PyFloat_AsDouble(object);
    else if (parts_of_number(element, object, &real, &imaginary) < 0)
        return -1;
    bool fits = true;
    if (element == EL_FLOAT64 || element == EL_COMPLEX128)
        *cell = (Cell){.doubles = {real, imaginary}};
    else if (element == EL_FLOAT32 || element == EL_COMPLEX64)
        fits = to_float(real, &cell->floats[0]) && to_float(imaginary, &cell->floats[1]);
    else
        fits = to_16_bits(real, fraction_bits(element), &cell->word);
    return fits ? 0 : out_of_range(object, element);
}

PyObject *number_to_python(Element element, const Cell *cell)
{
    switch (element) {
    case EL_BOOL:
        return PyBool_FromLong((uint8_t)cell->word);
    case EL_UINT64:
        return PyLong_FromUnsignedLongLong(cell->word);
    case EL_FLOAT16:
    case EL_BFLOAT16:
        return PyFloat_FromDouble(from_16_bits((uint16_t)cell->word, fraction_bits(element)));
    case EL_FLOAT32:
        return PyFloat_FromDouble(cell->floats[0]);
    case EL_FLOAT64:
        return PyFloat_FromDouble(cell->doubles[0]);
    case EL_COMPLEX64:
        return PyComplex_FromDoubles(cell->floats[0], cell->floats[1]);
    case EL_COMPLEX128:
        return PyComplex_FromDoubles(cell->doubles[0], cell->doubles[1]);
    default:
        return PyLong_FromLongLong((int64_t)widen(element, cell->word));
    }
}
