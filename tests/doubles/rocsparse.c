/* A test double of rocSPARSE: the blocked ELL descriptor. */
#include "abi.h"

#include <stdlib.h>

struct bell {
    int64_t rows, cols, block_dim, ell_cols;
    void *col_ind, *val;
    int direction, index_type, base, data_type;
};

rocsparse_status rocsparse_create_bell_descr(
    rocsparse_spmat_descr *descr, int64_t rows, int64_t cols, rocsparse_direction ell_block_dir,
    int64_t ell_block_dim, int64_t ell_cols, void *ell_col_ind, void *ell_val,
    rocsparse_indextype idx_type, rocsparse_index_base idx_base, rocsparse_datatype data_type) {
    if (rows < 0 || cols < 0 || ell_cols < 0 || ell_cols > cols || ell_block_dim <= 0)
        return rocsparse_status_invalid_size;
    if (ell_cols > 0 && (!ell_col_ind || !ell_val)) return rocsparse_status_invalid_pointer;
    struct bell *bell = malloc(sizeof *bell);
    *bell = (struct bell){rows,    cols,          ell_block_dim, ell_cols, ell_col_ind,
                          ell_val, ell_block_dir, idx_type,      idx_base, data_type};
    *descr = (rocsparse_spmat_descr)bell;
    return rocsparse_status_success;
}

rocsparse_status rocsparse_bell_get(
    const rocsparse_spmat_descr descr, int64_t *rows, int64_t *cols,
    rocsparse_direction *ell_block_dir, int64_t *ell_block_dim, int64_t *ell_cols,
    void **ell_col_ind, void **ell_val, rocsparse_indextype *idx_type,
    rocsparse_index_base *idx_base, rocsparse_datatype *data_type) {
    const struct bell *bell = (const struct bell *)descr;
    *rows = bell->rows;
    *cols = bell->cols;
    *ell_block_dir = bell->direction;
    *ell_block_dim = bell->block_dim;
    *ell_cols = bell->ell_cols;
    *ell_col_ind = bell->col_ind;
    *ell_val = bell->val;
    *idx_type = bell->index_type;
    *idx_base = bell->base;
    *data_type = bell->data_type;
    return rocsparse_status_success;
}

rocsparse_status rocsparse_destroy_spmat_descr(rocsparse_const_spmat_descr descr) {
    free((void *)descr);
    return rocsparse_status_success;
}
