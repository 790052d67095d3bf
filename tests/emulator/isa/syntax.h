// Reads the disassembler's text for one operation.
#pragma once
#include "instruction.h"

struct Operation {
    std::string opcode; // without the suffixes that only name an encoding
    bool has_dpp = false;
    Instruction instruction = {}; // its operands and modifiers
};

std::string opcode_of(const std::string &text);

// These throw std::invalid_argument at a word that they do not know.
Operation parse_operation(const std::string &text);
Operand parse_operand(std::string word);

// Whether it was there.
bool replace(std::string &text, const std::string &part, const std::string &by = "");
