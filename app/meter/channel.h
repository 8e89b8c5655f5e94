#pragma once

#include <cstddef>
#include <string_view>

namespace contend::meter {

/// Reads from the runner. False means that it has gone.
bool receive(void* target, std::size_t bytes);
/// Whether bytes have been read ahead, so that polling stdin would not show them.
bool hasUnreadInput();
/// Copies the next bytes from the runner into a file, or drops them after a failed write. Gives that errno, or 0.
int receiveInto(int file, std::size_t bytes);

bool writeAll(int descriptor, std::string_view bytes);
bool send(std::string_view first, std::string_view second, std::string_view third);

} // namespace contend::meter
