// The system, its agents, and what they say of themselves.
#include <hsa/hsa_ext_image.h>

#include <array>
#include <cstdio>

#include "../gpu/address_space.h"
#include "hsa.h"

namespace {

hsa_status_t answer_text(void *place, const std::string &text) {
    strcpy((char *)place, text.c_str());
    return OK;
}

} // namespace

hsa_status_t hsa_init() { return OK; }
hsa_status_t hsa_shut_down() { return OK; }

hsa_status_t hsa_status_string(hsa_status_t status, const char **text) {
    return answer(text, status == OK ? "success" : "the emulator's HSA layer failed");
}

// There is nothing to log, no cache to keep coherent, and faults are reported in another way.
hsa_status_t hsa_amd_enable_logging(uint8_t *, void *) { return OK; }
hsa_status_t hsa_amd_coherency_set_type(hsa_agent_t, hsa_amd_coherency_type_t) { return OK; }
hsa_status_t hsa_amd_register_system_event_handler(hsa_amd_system_event_callback_t, void *) {
    return OK;
}

hsa_status_t hsa_system_get_info(hsa_system_info_t attribute, void *value) {
    switch (attribute) {
    case HSA_SYSTEM_INFO_VERSION_MAJOR:
    case HSA_SYSTEM_INFO_VERSION_MINOR:
    case HSA_AMD_SYSTEM_INFO_EXT_VERSION_MAJOR: return answer<u16>(value, 1);
    case HSA_AMD_SYSTEM_INFO_EXT_VERSION_MINOR: return answer<u16>(value, 14);
    case HSA_SYSTEM_INFO_TIMESTAMP: return answer(value, now());
    case HSA_SYSTEM_INFO_TIMESTAMP_FREQUENCY: return answer(value, TICKS_PER_SECOND);
    case HSA_AMD_SYSTEM_INFO_VIRTUAL_MEM_API_SUPPORTED: return answer(value, true);
    case HSA_AMD_SYSTEM_INFO_SVM_SUPPORTED:
    case HSA_AMD_SYSTEM_INFO_SVM_ACCESSIBLE_BY_DEFAULT:
    case HSA_AMD_SYSTEM_INFO_DMABUF_SUPPORTED:
    case HSA_AMD_SYSTEM_INFO_XNACK_ENABLED: return answer(value, false);
    default: return lacks(__func__, attribute);
    }
}

hsa_status_t hsa_iterate_agents(hsa_status_t (*visit)(hsa_agent_t, void *), void *data) {
    for (int device = HOST; device < GPU_COUNT; device++)
        if (hsa_status_t status = visit(agent_of(device), data)) return status;
    return OK;
}

hsa_status_t hsa_agent_iterate_isas(hsa_agent_t, hsa_status_t (*visit)(hsa_isa_t, void *),
                                    void *data) {
    return visit({1}, data);
}

hsa_status_t hsa_isa_get_info_alt(hsa_isa_t, hsa_isa_info_t attribute, void *value) {
    switch (attribute) {
    case HSA_ISA_INFO_NAME_LENGTH: return answer<u32>(value, sizeof ISA_NAME);
    case HSA_ISA_INFO_NAME: return answer_text(value, ISA_NAME);
    default: return lacks(__func__, attribute);
    }
}

hsa_status_t hsa_agent_get_info(hsa_agent_t agent, hsa_agent_info_t attribute, void *value) {
    static u32 flush_registers[2];
    int device = device_of(agent);
    switch (int(attribute)) {
    case HSA_AGENT_INFO_DEVICE:
        return answer(value, device == HOST ? HSA_DEVICE_TYPE_CPU : HSA_DEVICE_TYPE_GPU);
    case HSA_AGENT_INFO_NAME: return answer_text(value, ARCHITECTURE);
    case HSA_AMD_AGENT_INFO_PRODUCT_NAME: return answer_text(value, "Emulated GPU");
    case HSA_AMD_AGENT_INFO_UUID: sprintf((char *)value, "GPU-%016lx", agent.handle); return OK;
    case HSA_AMD_AGENT_INFO_CHIP_ID: return answer<u32>(value, 0x744c);
    case HSA_AMD_AGENT_INFO_BDFID: return answer(value, pci_id(device));
    case HSA_AGENT_INFO_NODE:
    case HSA_AMD_AGENT_INFO_DRIVER_UID:
    case HSA_AMD_AGENT_INFO_DRIVER_NODE_ID: return answer<u32>(value, device - HOST);
    case HSA_AMD_AGENT_INFO_NEAREST_CPU: return answer(value, agent_of(HOST));
    case HSA_AGENT_INFO_PROFILE: return answer(value, HSA_PROFILE_BASE);
    case HSA_AGENT_INFO_VERSION_MAJOR:
    case HSA_AGENT_INFO_VERSION_MINOR: return answer<u16>(value, 1);

    // No image can be made, but HIP takes the pitch of every 2-D allocation from this extension.
    case HSA_AGENT_INFO_EXTENSIONS:
        return answer(value, std::array<u8, 128>{1 << HSA_EXTENSION_IMAGES});
    case HSA_EXT_AGENT_INFO_IMAGE_LINEAR_ROW_PITCH_ALIGNMENT: return answer<u32>(value, 256);
    case HSA_EXT_AGENT_INFO_IMAGE_1D_MAX_ELEMENTS ... HSA_EXT_AGENT_INFO_MAX_SAMPLER_HANDLERS:
        return answer<u32>(value, 0);

    case HSA_AGENT_INFO_WAVEFRONT_SIZE: return answer(value, LANES);
    case HSA_AGENT_INFO_WORKGROUP_MAX_SIZE: return answer(value, LARGEST_WORKGROUP);
    case HSA_AGENT_INFO_WORKGROUP_MAX_DIM:
        return answer(value,
                      std::array<u16, 3>{LARGEST_WORKGROUP, LARGEST_WORKGROUP, LARGEST_WORKGROUP});
    case HSA_AGENT_INFO_GRID_MAX_DIM:
        return answer(value, hsa_dim3_t{INT32_MAX, UINT16_MAX, UINT16_MAX});
    case HSA_AGENT_INFO_QUEUE_MAX_SIZE: return answer<u32>(value, 1 << 17);
    case HSA_AMD_AGENT_INFO_COOPERATIVE_QUEUES: return answer(value, true);
    case HSA_AMD_AGENT_INFO_COMPUTE_UNIT_COUNT:
    case HSA_AMD_AGENT_INFO_COOPERATIVE_COMPUTE_UNIT_COUNT: return answer(value, COMPUTE_UNITS);
    case HSA_AMD_AGENT_INFO_MAX_WAVES_PER_CU: return answer(value, WAVES_PER_COMPUTE_UNIT);
    case HSA_AMD_AGENT_INFO_NUM_SIMDS_PER_CU:
    case HSA_AMD_AGENT_INFO_NUM_SDMA_ENG: return answer<u32>(value, 2);
    case HSA_AMD_AGENT_INFO_NUM_SHADER_ENGINES:
    case HSA_AMD_AGENT_INFO_NUM_SHADER_ARRAYS_PER_SE:
    case HSA_AMD_AGENT_INFO_NUM_XCC: return answer<u32>(value, 1);
    case HSA_AMD_AGENT_INFO_MAX_CLOCK_FREQUENCY:
    case HSA_AMD_AGENT_INFO_MEMORY_MAX_FREQUENCY: return answer<u32>(value, 1000); // MHz
    case HSA_AMD_AGENT_INFO_TIMESTAMP_FREQUENCY: return answer(value, TICKS_PER_SECOND);

    case HSA_AMD_AGENT_INFO_MEMORY_AVAIL: return answer(value, MEMORY_SIZE - bytes_in_use(device));
    case HSA_AMD_AGENT_INFO_MEMORY_WIDTH: return answer<u32>(value, 384);
    case HSA_AMD_AGENT_INFO_CACHELINE_SIZE: return answer<u32>(value, 128);
    case HSA_AGENT_INFO_CACHE_SIZE: return answer(value, std::array<u32, 4>{32 << 10, 6 << 20});
    case HSA_AMD_AGENT_INFO_HDP_FLUSH:
        return answer(value, hsa_amd_hdp_flush_t{&flush_registers[0], &flush_registers[1]});
    case HSA_AMD_AGENT_INFO_SVM_DIRECT_HOST_ACCESS: return answer(value, false);
    case HSA_AMD_AGENT_INFO_DOMAIN:
    case HSA_AMD_AGENT_INFO_ASIC_REVISION:
    case HSA_AMD_AGENT_INFO_NUM_SDMA_XGMI_ENG: return answer<u32>(value, 0);
    case HSA_AMD_AGENT_INFO_MEMORY_PROPERTIES:
    case HSA_AMD_AGENT_INFO_AQL_EXTENSIONS:
    case HSA_AMD_AGENT_INFO_SCRATCH_LIMIT_MAX:
    case HSA_AMD_AGENT_INFO_SCRATCH_LIMIT_CURRENT: return answer<u64>(value, 0);
    default: return lacks(__func__, attribute);
    }
}
