#pragma once

#include <functional>

namespace contend::test {

/// With settings of its own, so that the user's are neither read nor changed.
int withOffscreenApplication(int argc, char** argv, const std::function<int()>& body);

} // namespace contend::test
