/* Arrays with any number of axes, such as FFT data, and the order in which axes lie in memory. */
#include "arguments/arguments.h"

#define MAX_AXES 5

/* In items. Returns how many there are, or 0 if the routine touches nothing that is known. */
static int find_axes(const Call *call, const Step *step, Run *loops, int64_t *unit)
{
    ((Call *)call)->unsure = false;
    int count = (int)PyTuple_Size(step->axes) / 2;
    if (count > MAX_AXES || (step->when != ABSENT && !evaluate(call, step->when)))
        return 0;
    for (int axis = 0; axis < count; axis++) {
        loops[axis].count = evaluate(call, PyLong_AsLong(PyTuple_GetItem(step->axes, 2 * axis)));
        if (loops[axis].count <= 0)
            return 0;
        PyObject *operand = PyTuple_GetItem(step->axes, 2 * axis + 1);
        loops[axis].step = loops[axis].count == 1 ? 0 : evaluate(call, PyLong_AsLong(operand));
        if (loops[axis].step < 0)
            return 0; /* the library reports it */
    }
    if (step->unit != ABSENT)
        *unit = evaluate(call, step->unit);
    return call->unsure || *unit <= 0 ? 0 : count;
}

static int64_t reach_of(const Run *loops, int count)
{
    int64_t span = count > 0;
    for (const Run *loop = loops; loop < loops + count; loop++)
        span = plus(span, times(loop->count - 1, loop->step));
    return span;
}

int64_t items_on_axes(const Call *call, const Step *step)
{
    Run loops[MAX_AXES];
    int64_t unit = 1;
    return reach_of(loops, find_axes(call, step, loops, &unit));
}

/* Whether the view has the shape of the loops, but two of its axes lie the other way round. Axes
   of one length may be meant that way, unless they are the last two and those are a matrix's. */
static bool is_misordered(const View *view, const Run *loops, int count, bool matrix)
{
    Run axes[MAX_RANK], wanted[MAX_AXES + 1];
    int rank = long_axes(view, axes), found = 0;
    for (const Run *loop = loops; loop < loops + count; loop++)
        if (loop->count > 1)
            wanted[found++] = *loop;
    for (int axis = 0; axis < rank; axis++)
        if (rank != found || axes[axis].count != wanted[axis].count)
            return false;
    matrix &= count > 1 && loops[count - 1].count > 1 && loops[count - 2].count > 1;
    for (int a = 0; a < rank; a++)
        for (int b = a + 1; b < rank; b++)
            if (wanted[a].step && wanted[b].step && wanted[a].step != wanted[b].step &&
                (wanted[a].count != wanted[b].count || (matrix && a == rank - 2)) &&
                (axes[a].step < axes[b].step) != (wanted[a].step < wanted[b].step))
                return true;
    return false;
}

/* A square matrix may be meant as its transpose, and a batch as a flat array, so those warn. */
int check_order(const Call *call, const Step *step, const View *view, const Run *loops, int count)
{
    if (view->rank < 2 || !is_misordered(view, loops, count, step->matrix))
        return 0;
    if (step->matrix && view->rank == 2 && view->shape[0] != view->shape[1]) {
        bool by_rows = view->strides[1] < view->strides[0];
        return FAIL(PyExc_ValueError, "expected a %s-major matrix, as the other arguments say, got "
                    "a %s-major %lld x %lld array", by_rows ? "column" : "row",
                    by_rows ? "row" : "column", (long long)view->shape[0],
                    (long long)view->shape[1]);
    }
    PyObject *none = explain(call, step, "misordered");
    Py_XDECREF(none);
    return none ? 0 : -1;
}

int check_axes(const Call *call, const Step *step, const View *view)
{
    Run loops[MAX_AXES + 2], *declared = loops + 1, axes[MAX_RANK];
    int64_t unit = view->itemsize;
    int count = find_axes(call, step, declared, &unit);
    if (!count)
        return 0;
    /* A matrix's values may be those of a batch that is declared later. */
    bool has_batch = step->matrix && view->rank == count + 1;
    loops[0] = (Run){has_batch ? view->shape[0] : 1, 0};
    if (unit == view->itemsize && check_order(call, step, view, loops, count + 1) < 0)
        return -1;
    int64_t needed = reach_of(declared, count), bytes = view->count * view->itemsize;
    if (view->contiguous) {
        if (times(needed, unit) <= bytes)
            return 0;
        return unit == view->itemsize ? too_short(call, step, needed, view->count, "elements")
                                      : too_short(call, step, times(needed, unit), bytes, "bytes");
    }
    int rank = long_axes(view, axes);
    bool forwards = true;
    for (int axis = 0; axis < rank; axis++)
        forwards &= axes[axis].step >= 0;
    for (int loop = 0; loop < count; loop++)
        declared[loop].step = times(declared[loop].step, unit);
    declared[count] = (Run){unit, 1};
    if (forwards && contains(axes, rank, declared, count + 1, 1, view->itemsize))
        return 0;
    return fail_because(call, step, "extent", PyUnicode_FromString(
        "the array is not contiguous, and the routine would reach outside this strided view"));
}
