#pragma once

#include "core/analyse/grid.h"

namespace contend {

enum class ReportFormat { Html, Markdown, Csv, JUnit, Json };

constexpr std::array<std::string_view, 5> namesOf(ReportFormat /*tag*/) {
    return {"html", "md", "csv", "junit", "json"};
}

/// `.html`, `.md`, `.csv`, `.xml`, `.json`
std::string_view extensionOf(ReportFormat format);

/// A report of `run`, or with a `baseline` of how `run` compares with it. Always in English.
/// Refuses runs that are not publishable or cannot be compared. Save it with `replaceFile`.
Result<std::string> exportReport(ReportFormat format, const Run& run, const Run* baseline = nullptr,
                                 const Focus& focus = {});

} // namespace contend
