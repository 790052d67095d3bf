/* Whether the elements that a routine will touch all belong to the array it is given. */
#include "arguments/arguments.h"

#define UNKNOWN_COUNT (-1)

enum { ALONG, ACROSS, BATCH, LOOP_COUNT };

static int64_t count_of(const Call *call, int expression, int64_t otherwise)
{
    if (expression == ABSENT)
        return otherwise;
    int64_t count = evaluate(call, expression);
    return count < 0 ? 0 : count; /* the library reports a negative size itself */
}

/* Steps are in elements. A loop that the routine lacks runs once. */
static void find_loops(const Call *call, const Step *step, Run *loops)
{
    loops[ALONG].count = count_of(call, step->length, UNKNOWN_COUNT);
    loops[ALONG].step = step->inc == ABSENT ? 1 : evaluate(call, step->inc);
    loops[ACROSS] = loops[BATCH] = (Run){1, 0};
    if (step->matrix) {
        loops[ACROSS].count = count_of(call, step->cols, UNKNOWN_COUNT);
        loops[ACROSS].step = count_of(call, step->ld, count_of(call, step->length, 0));
    }
    if (step->stride != ABSENT)
        loops[BATCH] = (Run){UNKNOWN_COUNT, evaluate(call, step->stride)};
    loops[BATCH].count = count_of(call, step->batch, loops[BATCH].count);
    if (step->when != ABSENT && !evaluate(call, step->when))
        loops[ALONG].count = 0;
}

/* The least that the routine is known to span, which is 0 if it may touch nothing. */
static int64_t span_of(const Run *loops, const Step *step)
{
    int64_t span = step->length != ABSENT || step->cols != ABSENT;
    for (int loop = 0; loop < LOOP_COUNT; loop++) {
        if (loops[loop].count == 0)
            return 0;
        if (loops[loop].count > 1 && span)
            span = plus(span, times(loops[loop].count - 1, magnitude(loops[loop].step)));
    }
    return span;
}

int64_t elements_needed(const Call *call, const Step *step)
{
    if (step->axes)
        return items_on_axes(call, step);
    Run loops[LOOP_COUNT];
    find_loops(call, step, loops);
    return span_of(loops, step);
}

/* Memory of any type is measured in bytes. */
static bool counts_bytes(const Step *step)
{
    return step->type.kind == KIND_VOID && step->type_slot == ABSENT;
}

static int check_matrix(const Step *step, const View *view, const Run *loops, int64_t unit)
{
    if (view->shape[0] < 2 || view->shape[1] < 2)
        return 0;
    int64_t down = view->strides[0], across = view->strides[1];
    int64_t ld = times(loops[ACROSS].step, unit);
    bool is_batch = loops[BATCH].count != 1;
    if (down != view->itemsize && across == view->itemsize) {
        bool rows_are_batch_items = is_batch && down == times(loops[BATCH].step, unit);
        if (rows_are_batch_items || (counts_bytes(step) && down == ld))
            return 0;
        return FAIL(PyExc_ValueError,
                    "expected a column-major matrix, got a row-major %lld x %lld array; pass its "
                    "transpose (.T) and adjust the other arguments, or a Fortran-ordered copy",
                    (long long)view->shape[0], (long long)view->shape[1]);
    }
    bool library_refuses_ld = loops[ACROSS].step < loops[ALONG].count;
    if (step->ld != ABSENT && !is_batch && loops[ACROSS].count != 1 && !library_refuses_ld &&
        down == view->itemsize && across != ld)
        return FAIL(PyExc_ValueError,
                    "the leading dimension is %lld, but the matrix's columns are %lld apart",
                    (long long)loops[ACROSS].step, (long long)(across / unit));
    return 0;
}

/* Whether the axes, read in one direction, are a single run with this step. */
static bool is_even(const Run *axes, int count, int64_t step, bool backwards)
{
    for (int index = 0; index < count; index++) {
        const Run *axis = &axes[backwards ? count - 1 - index : index];
        if (axis->step != step)
            return false;
        step = times(step, axis->count);
    }
    return true;
}

/* Each of the view's strides must be one that the routine is told about. */
static bool agrees(const Run *axes, int count, const Run *loops, const Step *step, int64_t itemsize)
{
    int64_t inc = magnitude(loops[ALONG].step);
    if (is_even(axes, count, inc, false) || is_even(axes, count, inc, true))
        return true;
    for (const Run *axis = axes; axis < axes + count; axis++)
        if (axis->step != itemsize && axis->step != inc && axis->step != loops[ALONG].step &&
            !(step->matrix && axis->step == loops[ACROSS].step && axis->step) &&
            !(step->stride != ABSENT && axis->step == loops[BATCH].step))
            return false;
    return true;
}

/* Settle each axis that runs backwards with the loop that does, leaving both a single item. */
static bool take_reversed(Run *axes, int count, Run *loops, uint64_t *address)
{
    for (Run *axis = axes; axis < axes + count; axis++) {
        if (axis->step >= 0)
            continue;
        Run *loop = &loops[loops[ALONG].step == axis->step ? ALONG : BATCH];
        if (loop->step != axis->step || loop->count == UNKNOWN_COUNT || loop->count > axis->count)
            return false;
        /* With a negative increment BLAS takes the lowest address, and starts from the far end. */
        if (loop == &loops[ALONG])
            *address += (uint64_t)times(loop->count - 1, loop->step);
        *axis = *loop = (Run){1, 0};
    }
    return true;
}

static int by_step(const void *left, const void *right)
{
    int64_t a = ((const Run *)left)->step, b = ((const Run *)right)->step;
    return (a > b) - (a < b);
}

/* Write each loop's step as moves along the axes, and see that no axis is overrun. */
bool contains(Run *axes, int count, const Run *loops, int loop_count, int64_t unit,
              int64_t itemsize)
{
    qsort(axes, count, sizeof *axes, by_step);
    Run merged[MAX_RANK + 1] = {{itemsize / unit, unit}};
    int last = 0;
    for (const Run *axis = axes; axis < axes + count; axis++) {
        if (axis->step == times(merged[last].step, merged[last].count))
            merged[last].count *= axis->count;
        else if (axis->step)
            merged[++last] = *axis;
    }
    for (const Run *loop = loops; loop < loops + loop_count; loop++) {
        int64_t rest = loop->count > 1 ? magnitude(loop->step) : 0;
        for (int index = last; rest && index >= 0; index--) {
            Run *axis = &merged[index];
            axis->count -= times(rest / axis->step, loop->count - 1);
            if (axis->count < 1)
                return false;
            rest %= axis->step;
        }
        if (rest)
            return false;
    }
    return true;
}

static int strides_disagree(const Step *step, const Run *axes, int count, int64_t inc, int64_t unit)
{
    if (step->inc == ABSENT && step->ld == ABSENT && step->stride == ABSENT)
        return FAIL(PyExc_ValueError, "the array is not contiguous");
    if (count == 1 && step->inc != ABSENT)
        return FAIL(PyExc_ValueError, "the array is not contiguous, and its strides do not agree "
                    "with the increment: its elements are %lld apart, not %lld",
                    (long long)(axes->step / unit), (long long)(inc / unit));
    return FAIL(PyExc_ValueError, "the array is not contiguous, and its strides do not agree with "
                "the routine's increment, leading dimension or stride");
}

/* Those with more than one item. Steps are in bytes. */
int long_axes(const View *view, Run *axes)
{
    int count = 0;
    for (int axis = 0; axis < view->rank; axis++)
        if (view->shape[axis] > 1)
            axes[count++] = (Run){view->shape[axis], view->strides[axis]};
    return count;
}

static int check_strided(const Step *step, const View *view, Run *loops, int64_t unit,
                         uint64_t *address)
{
    Run axes[MAX_RANK];
    int count = long_axes(view, axes);
    for (int loop = 0; loop < LOOP_COUNT; loop++)
        loops[loop].step = times(loops[loop].step, unit);
    if (!agrees(axes, count, loops, step, view->itemsize))
        return strides_disagree(step, axes, count, loops[ALONG].step, unit);
    if (!take_reversed(axes, count, loops, address) ||
        (loops[BATCH].step < 0 && loops[BATCH].count != 1) ||
        !contains(axes, count, loops, LOOP_COUNT, unit, view->itemsize))
        return FAIL(PyExc_ValueError, "the routine would reach outside this strided view");
    return 0;
}

static int check_reported(const Call *call, const Step *step, int64_t available, const char *units)
{
    int64_t needed = reported_size(call, step);
    if (needed < 0)
        return -1;
    return needed <= available ? 0 : less_than_reported(call, step, needed, available, units);
}

static int check_items(const Step *step, const View *view)
{
    if (!is_convertible(view->element) && view->itemsize != step->item_size)
        return FAIL(PyExc_TypeError, "expected records of %d bytes, got records of %lld",
                    step->item_size, (long long)view->itemsize);
    if (view->count * view->itemsize % step->item_size)
        return FAIL(PyExc_ValueError, "the array's %lld bytes are no whole number of %d-byte items",
                    (long long)(view->count * view->itemsize), step->item_size);
    if (view->count && view->address % step->item_alignment)
        return FAIL(PyExc_ValueError, "the array is not aligned to %d bytes", step->item_alignment);
    return 0;
}

/* Moves `address` for a reversed view. */
NOINLINE int check_layout(const Call *call, const Step *step, const View *view, uint64_t *address)
{
    if (UNLIKELY(step->axes))
        return check_axes(call, step, view);
    if (UNLIKELY(step->item_size) && check_items(step, view) < 0)
        return -1;
    int64_t unit = counts_bytes(step) ? 1 : view->itemsize;
    int64_t available = counts_bytes(step) ? view->count * view->itemsize : view->count;
    const char *units = counts_bytes(step) ? "bytes" : "elements";
    if ((step->query_slots || step->sizer) && check_reported(call, step, available, units) < 0)
        return -1;
    Run loops[LOOP_COUNT];
    find_loops(call, step, loops);
    if (!loops[ALONG].count || !loops[ACROSS].count || !loops[BATCH].count)
        return 0;
    if (UNLIKELY(view->rank > 2) && step->matrix && !counts_bytes(step) &&
        check_order(call, step, view, (Run[]){loops[BATCH], loops[ALONG], loops[ACROSS]}, 3) < 0)
        return -1;
    if (step->matrix && view->rank == 2 && check_matrix(step, view, loops, unit) < 0)
        return -1;
    if (!view->contiguous)
        return check_strided(step, view, loops, unit, address);
    if (loops[BATCH].step < 0 && loops[BATCH].count != 1)
        return FAIL(PyExc_ValueError, "a negative stride would reach before the array's start");
    int64_t needed = span_of(loops, step);
    return needed <= available ? 0 : too_short(call, step, needed, available, units);
}
