#include "syntax.h"

#include <map>
#include <stdexcept>

#include "wave.h"

namespace {

// Commas and spaces part words, except inside brackets.
std::vector<std::string> words_of(const std::string &text) {
    std::vector<std::string> words(1);
    int depth = 0;
    for (char letter : text) {
        depth += (letter == '[' || letter == '(') - (letter == ']' || letter == ')');
        if (depth || (letter != ',' && !isspace(letter)))
            words.back() += letter;
        else if (!words.back().empty())
            words.emplace_back();
    }
    if (words.back().empty()) words.pop_back();
    return words;
}

bool unwrap(std::string &word, const std::string &opening) {
    if (!word.starts_with(opening)) return false;
    word = word.substr(opening.size(), word.size() - opening.size() - 1);
    return true;
}

void set_constant(Operand &operand, const std::string &word) {
    operand.kind = Operand::constant;
    if (word.find('.') != word.npos) {
        f64 value = std::stod(word);
        operand.as_16 = std::bit_cast<u16>(f16(value));
        operand.as_32 = std::bit_cast<u32>(f32(value));
        operand.as_u64 = operand.as_i64 = operand.as_f64 = std::bit_cast<u64>(value);
        return;
    }
    u64 value = std::stoull(word, nullptr, 0);
    operand.as_16 = operand.as_32 = operand.as_u64 = operand.as_i64 = operand.as_f64 = value;
    if (word.starts_with("0x") && value >> 32 == 0) { // a literal has only 32 bits
        operand.as_i64 = i32(value);
        operand.as_f64 = value << 32;
    }
}

// Which lane each one reads under this control, if it is one.
bool set_dpp_control(Instruction &instruction, const std::string &key,
                     const std::vector<int> &numbers) {
    for (int lane = 0; lane < int(LANES); lane++) {
        int row = lane & 16, column = lane % 16, n = numbers[0];
        i8 &from = instruction.dpp.from[lane];
        if (key == "quad_perm" || key == "dpp8")
            from = lane - lane % numbers.size() + numbers[lane % numbers.size()];
        else if (key == "row_shr")
            from = column >= n ? lane - n : -1;
        else if (key == "row_shl")
            from = column + n < 16 ? lane + n : -1;
        else if (key == "row_ror")
            from = row + (column + 16 - n) % 16;
        else if (key == "row_share")
            from = row + n;
        else if (key == "row_xmask")
            from = lane ^ n;
        else if (key == "row_mirror")
            from = lane ^ 15;
        else if (key == "row_half_mirror")
            from = lane ^ 7;
        else
            return false;
    }
    instruction.dpp.reads_zero |= key == "dpp8";
    return true;
}

// The numbers after the colon: one, or a list in brackets. With none it is a flag, which is 1.
std::vector<int> numbers_of(const std::string &word) {
    size_t colon = word.find(':');
    if (colon == word.npos || word.find('(') != word.npos) return {1};
    std::string list = word.substr(colon + 1);
    unwrap(list, "[");
    std::vector<int> numbers;
    for (auto &each : words_of(list)) numbers.push_back(std::stoi(each, nullptr, 0));
    return numbers;
}

bool set_modifier(Instruction &instruction, const std::string &word) {
    std::string key = word.substr(0, word.find(':'));
    std::vector<int> numbers = numbers_of(word);
    int number = numbers[0], bits = 0;
    for (size_t index = 0; index < numbers.size(); index++) bits |= numbers[index] << index;
    auto enable_groups = [&](u32 size, u32 count) {
        for (u32 lane = 0; lane < LANES; lane++)
            if (!(number >> lane / size % count & 1)) instruction.dpp.enabled &= ~(1u << lane);
    };

    if (key == "offset")
        instruction.offset = number;
    else if (key == "offset0")
        instruction.offset0 = number;
    else if (key == "offset1")
        instruction.offset1 = number;
    else if (key == "glc")
        instruction.returns = true;
    else if (key == "clamp")
        instruction.clamps = true;
    else if (key == "mul")
        instruction.output_scale = number;
    else if (key == "div")
        instruction.output_scale = 1.0f / number;
    else if (key == "op_sel")
        instruction.op_sel = bits;
    else if (key == "op_sel_hi")
        instruction.op_sel_hi = bits;
    else if (key == "neg_lo")
        instruction.neg_lo = bits;
    else if (key == "neg_hi")
        instruction.neg_hi = bits;
    else if (key == "row_mask")
        enable_groups(16, 4);
    else if (key == "bank_mask")
        enable_groups(4, 4);
    else if (key == "bound_ctrl")
        instruction.dpp.reads_zero = true;
    else if (key == "fi")
        instruction.dpp.reads_inactive = true;
    else
        return key == "slc" || key == "dlc" || key == "offen" ||
               set_dpp_control(instruction, key, numbers);
    return true;
}

bool is_register(const std::string &word) {
    return (word[0] == 'v' || word[0] == 's') && (word[1] == '[' || isdigit(word[1]));
}

} // namespace

bool replace(std::string &text, const std::string &part, const std::string &by) {
    size_t at = text.find(part);
    if (at != text.npos) text.replace(at, part.size(), by);
    return at != text.npos;
}

Operand parse_operand(std::string word) {
    static auto &named = *new std::map<std::string, u16>{
        {"vcc", VCC},      {"vcc_lo", VCC},       {"vcc_hi", VCC + 1}, {"exec", EXEC},
        {"exec_lo", EXEC}, {"exec_hi", EXEC + 1}, {"m0", M0},          {"src_scc", SCC}};
    Operand operand;
    operand.is_negated =
        unwrap(word, "neg(") || (word[0] == '-' && !isdigit(word[1]) && replace(word, "-"));
    operand.is_absolute = unwrap(word, "|");
    unwrap(word, "lit(");
    if (named.contains(word)) {
        operand.kind = Operand::sgpr;
        operand.index = named[word];
    } else if (is_register(word)) {
        operand.kind = word[0] == 'v' ? Operand::vgpr : Operand::sgpr;
        operand.index = std::stoi(word.substr(word[1] == '[' ? 2 : 1));
        operand.is_high = word.ends_with(".h");
    } else if (word == "src_shared_base" || word == "src_private_base") {
        set_constant(operand,
                     std::to_string(word == "src_shared_base" ? LDS_APERTURE : SCRATCH_APERTURE));
    } else if (word != "null" && word != "off" && !word.starts_with("hwreg(") &&
               !word.starts_with("sendmsg(")) {
        set_constant(operand, word);
    }
    return operand;
}

std::string opcode_of(const std::string &text) {
    std::string opcode = words_of(text).at(0);
    for (const char *encoding : {"_e32", "_e64", "_dpp", "dual_"}) replace(opcode, encoding);
    return opcode;
}

Operation parse_operation(const std::string &text) {
    std::vector<std::string> words = words_of(text);
    Operation operation = {opcode_of(text), words[0].ends_with("_dpp")};
    Instruction &instruction = operation.instruction;
    instruction.op_sel_hi = operation.opcode.starts_with("v_pk_") ? 0b111 : 0;
    for (size_t index = 1; index < words.size(); index++)
        if (is_register(words[index].substr(words[index].find_first_not_of("-|"))) ||
            !set_modifier(instruction, words[index]))
            instruction.operands.at(instruction.operand_count++) = parse_operand(words[index]);
    return operation;
}
