// A parameter of every kind. `values` and `pointers` write what they were given to `out`.
#include <hip/hip_runtime.h>
#include <hip/hip_fp16.h>
#include <hip/hip_bf16.h>

enum class Mode : short { off, on = 300 };
struct Affine { char tag; double scale; float shift; };

extern "C" __global__ void values(double *out, bool yes, signed char tiny, unsigned short small,
                                  int whole, long long wide, unsigned long long huge, __half half,
                                  __hip_bfloat16 brain, float single, double twice, Mode mode,
                                  float2 pair, double2 complex, int3 triple, Affine affine) {
    double all[] = {(double)yes, (double)tiny, (double)small, (double)whole, (double)wide,
                    (double)huge, __half2float(half), __bfloat162float(brain), single, twice,
                    (double)(int)mode, pair.x, pair.y, complex.x, complex.y, (double)triple.x,
                    (double)triple.y, (double)triple.z, (double)affine.tag, affine.scale,
                    affine.shift};
    for (int i = 0; i < 21; i++) out[i] = all[i];
}

namespace kinds {
__global__ void pointers(double *__restrict__ out, const int *whole, const __half *half,
                         const __hip_bfloat16 *brain, const float2 *complex, const uchar4 *pixels,
                         const Affine *affine, const Mode *mode, const void *bytes,
                         const float *const *table, const float *absent) {
    double all[] = {(double)whole[1], __half2float(half[1]), __bfloat162float(brain[1]),
                    complex[1].y, (double)pixels[1].w, affine[1].scale, (double)(int)mode[1],
                    (double)((const char *)bytes)[1], table[0][1], (double)!absent};
    for (int i = 0; i < 10; i++) out[i] = all[i];
}
}

template <class T> __global__ void axpy(int n, T a, const T *x, T *y) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) y[i] += a * x[i];
}

extern "C" __global__ void geometry(unsigned *out, int words) {
    extern __shared__ unsigned room[];
    if (words) room[words - 1] = words;
    unsigned all[] = {gridDim.x, gridDim.y, gridDim.z, blockDim.x, blockDim.y, blockDim.z,
                      words ? room[words - 1] : 0};
    for (int i = 0; i < 7; i++) out[i] = all[i];
}

extern "C" __global__ void idle() {}
