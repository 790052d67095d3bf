// A test double of the few routines of ROCm SMI by which RCCL finds the GPUs.
#include "../gpu/machine.h"

namespace {

constexpr int SUCCESS = 0, PCIE = 1;

struct Version {
    u32 major, minor, patch;
    const char *build;
};

} // namespace

extern "C" {

int rsmi_init(u64) { return SUCCESS; }

int rsmi_version_get(Version *version) {
    *version = {0, 0, 0, "emulated"};
    return SUCCESS;
}

int rsmi_num_monitor_devices(u32 *count) {
    *count = GPU_COUNT;
    return SUCCESS;
}

int rsmi_dev_pci_id_get(u32 gpu, u64 *id) {
    *id = pci_id(gpu);
    return SUCCESS;
}

int rsmi_topo_get_link_type(u32, u32, u64 *hops, int *type) {
    *hops = 2;
    *type = PCIE;
    return SUCCESS;
}
}
