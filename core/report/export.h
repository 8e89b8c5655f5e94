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
struct Report {
    ReportFormat format = ReportFormat::Html;
    const Run& run;
    const Run* baseline = nullptr;
    Focus focus;
};

/// Refuses runs that are not publishable or cannot be compared, before it writes anything.
Result<> writeReport(const Report& report, const Sink& sink);
/// The same into a file, if that may be replaced.
Result<> saveReport(const Report& report, const Path& file);

} // namespace contend
