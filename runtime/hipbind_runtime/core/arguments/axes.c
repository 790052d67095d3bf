/* Arrays with any number of axes, such as FFT data, and the order in which axes lie in memory. */
#include "arguments/arguments.h"

#define MAX_AXES 5

/* In items. Returns how many there are, 0 if the routine touches nothing, or UNKNOWN_COUNT. */
static int find_axes(Call *call, const Extent *extent, Run *loops, int64_t *unit)
{
    int count = (int)PyTuple_Size(extent->axes) / 2;
    int64_t is_touched = 1;
    if (count > MAX_AXES || !surely(call, extent->when, &is_touched))
        return UNKNOWN_COUNT;
    for (int axis = 0; is_touched && axis < count; axis++) {
        Run *loop = &loops[axis];
        Operand items = PyLong_AsLong(PyTuple_GetItem(extent->axes, 2 * axis));
        Operand step = PyLong_AsLong(PyTuple_GetItem(extent->axes, 2 * axis + 1));
        *loop = (Run){0, 0};
        if (!surely(call, items, &loop->count) ||
            (loop->count > 1 && !surely(call, step, &loop->step)) ||
            loop->step < 0) /* the library reports it */
            return UNKNOWN_COUNT;
        is_touched = loop->count > 0;
    }
    return !is_touched ? 0 : surely(call, extent->unit, unit) && *unit > 0 ? count : UNKNOWN_COUNT;
}

static int64_t reach_of(const Run *loops, int count)
{
    int64_t span = count > 0 ? 1 : count;
    for (const Run *loop = loops; loop < loops + count; loop++)
        span = plus(span, times(loop->count - 1, loop->step));
    return span;
}

int64_t items_on_axes(Call *call, const Extent *extent)
{
    Run loops[MAX_AXES];
    int64_t unit = 1;
    return reach_of(loops, find_axes(call, extent, loops, &unit));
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
    if (view->rank < 2 || !is_misordered(view, loops, count, step->memory.extent.matrix))
        return 0;
    if (step->memory.extent.matrix && view->rank == 2 && view->shape[0] != view->shape[1]) {
        bool by_rows = view->strides[1] < view->strides[0];
        return FAIL(PyExc_ValueError, "expected a %s-major matrix, as the other arguments say, got "
                    "a %s-major %lld x %lld array", by_rows ? "column" : "row",
                    by_rows ? "row" : "column", (long long)view->shape[0],
                    (long long)view->shape[1]);
    }
    return explain(call, step, "misordered");
}

int check_axes(Call *call, const Step *step, const View *view)
{
    Run loops[MAX_AXES + 2], *declared = loops + 1, axes[MAX_RANK];
    int64_t unit = view->itemsize;
    int count = find_axes(call, &step->memory.extent, declared, &unit);
    if (count <= 0)
        return 0;
    /* A matrix's values may be those of a batch that is declared later. */
    bool has_batch = step->memory.extent.matrix && view->rank == count + 1;
    loops[0] = (Run){has_batch ? view->shape[0] : 1, 0};
    if (unit == view->itemsize && check_order(call, step, view, loops, count + 1) < 0)
        return -1;
    int64_t needed = reach_of(declared, count), bytes = view->count * view->itemsize;
    if (view->contiguous) {
        if (times(needed, unit) <= bytes)
            return 0;
        if (unit == view->itemsize)
            return too_short(call, step, "extent", needed, view->count, "elements");
        return too_short(call, step, "extent", times(needed, unit), bytes, "bytes");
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
    return explain(call, step, "strided");
}
