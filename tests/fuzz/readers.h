#pragma once

#include "core/base/files.h"

/// Each function gives any bytes to one reader, and aborts where a promise of that reader is broken.
namespace contend::fuzz {

void suite(std::string_view text);
void manifest(std::string_view text);
void placeholders(std::string_view text);
void edits(std::string_view bytes);

void result(std::string_view text);
void journal(std::string_view text);
void run(std::string_view text);
void imported(std::string_view text);

void require(bool holds, const char* promise);
Path scratchFolder();

} // namespace contend::fuzz
