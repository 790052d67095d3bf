/* A test double of the HIP runtime: what RCCL needs in order to load. It makes no communicator
 * here, as it reads the GPU's place from the driver. This part needs ROCm's headers. */
#include "hip_state.h"

__attribute__((used)) static hipError_t unsupported(void) { return hipErrorNotSupported; }

#define UNSUPPORTED(name) __asm__(".globl " #name "\n.set " #name ", unsupported");

UNSUPPORTED(hipCtxGetCurrent)
UNSUPPORTED(hipDeviceCanAccessPeer)
UNSUPPORTED(hipDeviceEnablePeerAccess)
UNSUPPORTED(hipDeviceGet)
UNSUPPORTED(hipDeviceGetByPCIBusId)
UNSUPPORTED(hipDeviceGetPCIBusId)
UNSUPPORTED(hipDeviceSetLimit)
UNSUPPORTED(hipDriverGetVersion)
UNSUPPORTED(hipExtLaunchKernel)
UNSUPPORTED(hipExtMallocWithFlags)
UNSUPPORTED(hipFuncGetAttributes)
UNSUPPORTED(hipGraphAddDependencies)
UNSUPPORTED(hipGraphAddEventRecordNode)
UNSUPPORTED(hipHostGetDevicePointer)
UNSUPPORTED(hipMallocFromPoolAsync)
UNSUPPORTED(hipMemAddressFree)
UNSUPPORTED(hipMemAddressReserve)
UNSUPPORTED(hipMemExportToShareableHandle)
UNSUPPORTED(hipMemGetAddressRange)
UNSUPPORTED(hipMemGetAllocationGranularity)
UNSUPPORTED(hipMemGetAllocationPropertiesFromHandle)
UNSUPPORTED(hipMemImportFromShareableHandle)
UNSUPPORTED(hipMemPoolCreate)
UNSUPPORTED(hipMemPoolDestroy)
UNSUPPORTED(hipMemPoolSetAttribute)
UNSUPPORTED(hipMemSetAccess)
UNSUPPORTED(hipMemUnmap)
UNSUPPORTED(hipPointerGetAttribute)
UNSUPPORTED(hipStreamUpdateCaptureDependencies)
