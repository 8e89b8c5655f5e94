#pragma once

#include "core/base/json_fields.h"

#include <array>

namespace contend {

enum class Better { Lower, Higher };

constexpr std::array<std::string_view, 2> namesOf(Better /*tag*/) {
    return {"lower", "higher"};
}

struct Metric {
    std::string name;
    std::string unit;
    Better better = Better::Lower;
    bool exact = false;

    void fields(auto& io) {
        io("name", name);
        io("unit", unit);
        io("better", better);
        io("exact", exact);
    }
};

/// Every run's list of metrics starts with these, in this order. A suite's own follow.
namespace metric {
enum : std::size_t { wallNs, userNs, systemNs, peakRssBytes, outputBytes, tokensProxy, steps, tokens, costUsd };
}

inline const std::vector<Metric>& builtInMetrics() {
    static const std::vector<Metric> metrics{{"wallNs", "ns"},
                                             {"userNs", "ns"},
                                             {"systemNs", "ns"},
                                             {"peakRssBytes", "bytes"},
                                             {"outputBytes", "bytes", Better::Lower, true},
                                             {"tokensProxy", ""},
                                             {"steps", ""},
                                             {"tokens", ""},
                                             {"costUsd", "USD"}};
    return metrics;
}

} // namespace contend
