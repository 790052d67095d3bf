// Lays code objects out in device memory, and finds their kernels and variables.
#include "loader.h"

#include <elf.h>
#include <hsa/hsa_ven_amd_loader.h>

#include <map>
#include <mutex>
#include <span>
#include <vector>

#include "../gpu/address_space.h"
#include "../gpu/launch.h"
#include "hsa.h"

namespace {

constexpr u32 ABSOLUTE_64 = 3, RELATIVE_64 = 13; // R_AMDGPU_*
constexpr std::string_view DESCRIPTOR_SUFFIX = ".kd";

struct Symbol {
    u64 address, size;
    bool is_kernel;
};

struct Executable {
    std::vector<Allocation *> images;
    std::map<std::string, Symbol> symbols;
};

std::mutex mutex;
auto &kernel_names = lasting<std::map<u64, std::string>>();

struct Elf {
    const u8 *file;
    const Elf64_Ehdr &header = *(const Elf64_Ehdr *)file;
    std::span<const Elf64_Phdr> segments = {(const Elf64_Phdr *)(file + header.e_phoff),
                                            header.e_phnum};
    std::span<const Elf64_Shdr> sections = {(const Elf64_Shdr *)(file + header.e_shoff),
                                            header.e_shnum};

    template <class T> std::span<const T> entries(const Elf64_Shdr &section) const {
        return {(const T *)(file + section.sh_offset), section.sh_size / sizeof(T)};
    }
};

Allocation &copy_segments(const Elf &elf, int gpu) {
    u64 size = 0;
    for (auto &segment : elf.segments) size = std::max(size, segment.p_vaddr + segment.p_memsz);
    Allocation &image = allocate(round_up(size, PAGE), gpu);
    for (auto &segment : elf.segments)
        if (segment.p_type == PT_LOAD)
            memcpy(image.bytes + segment.p_vaddr, elf.file + segment.p_offset, segment.p_filesz);
    return image;
}

hsa_status_t relocate(const Elf &elf, const Elf64_Shdr &section, Allocation &image) {
    auto symbols = elf.entries<Elf64_Sym>(elf.sections[section.sh_link]);
    for (auto &relocation : elf.entries<Elf64_Rela>(section)) {
        u32 type = ELF64_R_TYPE(relocation.r_info);
        auto &symbol = symbols[ELF64_R_SYM(relocation.r_info)];
        if (type != RELATIVE_64 && (type != ABSOLUTE_64 || symbol.st_shndx == SHN_UNDEF))
            return lacks("a relocation of type " + std::to_string(type) +
                         ", or to another code object,");
        answer(image.bytes + relocation.r_offset,
               image.start + symbol.st_value + relocation.r_addend);
    }
    return OK;
}

void add_symbols(const Elf &elf, const Elf64_Shdr &section, u64 start, Executable &executable) {
    const char *names = elf.entries<char>(elf.sections[section.sh_link]).data();
    std::lock_guard lock(mutex);
    for (auto &symbol : elf.entries<Elf64_Sym>(section)) {
        if (ELF64_ST_TYPE(symbol.st_info) != STT_OBJECT || symbol.st_shndx == SHN_UNDEF) continue;
        std::string name = names + symbol.st_name;
        bool is_kernel = name.ends_with(DESCRIPTOR_SUFFIX);
        executable.symbols[name] = {start + symbol.st_value, symbol.st_size, is_kernel};
        if (is_kernel)
            kernel_names[start + symbol.st_value] =
                name.substr(0, name.size() - DESCRIPTOR_SUFFIX.size());
    }
}

hsa_status_t query_host_address(const void *address, const void **on_host) {
    *on_host = bytes_at((u64)address);
    return *on_host ? OK : HSA_STATUS_ERROR_INVALID_ARGUMENT;
}

hsa_status_t other_query() { return lacks("this query of the loader extension"); }

} // namespace

std::string kernel_name(u64 descriptor) {
    std::lock_guard lock(mutex);
    return kernel_names.contains(descriptor) ? kernel_names[descriptor] : "an unknown kernel";
}

hsa_status_t hsa_code_object_reader_create_from_memory(const void *file, size_t,
                                                       hsa_code_object_reader_t *reader) {
    return answer(reader, file);
}

hsa_status_t hsa_code_object_reader_destroy(hsa_code_object_reader_t) { return OK; }

hsa_status_t hsa_executable_create_alt(hsa_profile_t, hsa_default_float_rounding_mode_t,
                                       const char *, hsa_executable_t *executable) {
    return answer(executable, new Executable);
}

hsa_status_t hsa_executable_load_agent_code_object(hsa_executable_t handle, hsa_agent_t agent,
                                                   hsa_code_object_reader_t reader, const char *,
                                                   hsa_loaded_code_object_t *) {
    auto &executable = *(Executable *)handle.handle;
    Elf elf{(const u8 *)reader.handle};
    Allocation &image = *executable.images.emplace_back(&copy_segments(elf, device_of(agent)));
    for (auto &section : elf.sections) {
        if (section.sh_type == SHT_DYNSYM) add_symbols(elf, section, image.start, executable);
        if (section.sh_type == SHT_RELA && relocate(elf, section, image) != OK)
            return HSA_STATUS_ERROR_INVALID_CODE_OBJECT;
    }
    return OK;
}

hsa_status_t hsa_executable_freeze(hsa_executable_t, const char *) {
    return OK;
} // loading did it all

hsa_status_t hsa_executable_destroy(hsa_executable_t handle) {
    auto *executable = (Executable *)handle.handle;
    for (Allocation *image : executable->images) deallocate(*image);
    delete executable;
    return OK;
}

hsa_status_t hsa_executable_get_symbol_by_name(hsa_executable_t handle, const char *name,
                                               const hsa_agent_t *,
                                               hsa_executable_symbol_t *symbol) {
    auto &symbols = ((Executable *)handle.handle)->symbols;
    return symbols.contains(name) ? answer(symbol, &symbols[name])
                                  : HSA_STATUS_ERROR_INVALID_SYMBOL_NAME;
}

hsa_status_t hsa_executable_symbol_get_info(hsa_executable_symbol_t handle,
                                            hsa_executable_symbol_info_t attribute, void *value) {
    auto &symbol = *(Symbol *)handle.handle;
    switch (attribute) {
    case HSA_EXECUTABLE_SYMBOL_INFO_TYPE:
        return answer(value, symbol.is_kernel ? HSA_SYMBOL_KIND_KERNEL : HSA_SYMBOL_KIND_VARIABLE);
    case HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_OBJECT:
    case HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_ADDRESS: return answer(value, symbol.address);
    case HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_SIZE: return answer<u32>(value, symbol.size);
    case HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_DYNAMIC_CALLSTACK:
        return answer<bool>(value, ((Descriptor *)bytes_at(symbol.address))->has_dynamic_stack);
    default: return lacks(__func__, attribute);
    }
}

hsa_status_t hsa_system_get_major_extension_table(u16 extension, u16, size_t size, void *table) {
    if (extension != HSA_EXTENSION_AMD_LOADER) return lacks(__func__, extension);
    std::fill_n((void **)table, size / sizeof(void *), (void *)other_query);
    ((hsa_ven_amd_loader_1_00_pfn_t *)table)->hsa_ven_amd_loader_query_host_address =
        query_host_address;
    return OK;
}
