#include "hip.h"

namespace blas {
template <class T> __global__ WORKGROUP(256) void scale(T *x, T factor) { *x *= factor; }
template __global__ void scale<float>(float *, float);
template __global__ void scale<double>(double *, double);
}
