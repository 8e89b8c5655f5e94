#include "core/analyse/phrase.h"
#include "core/report/wording.h"

namespace contend {
namespace {

Table::Cell wordCell(const char* glyph, const QString& word, std::size_t order, Tone tone) {
    return {fmt::format("{} {}", glyph, word.toStdString()), static_cast<double>(order), tone};
}

} // namespace

Table::Cell cellOf(Verdict verdict) {
    switch (verdict) {
    case Verdict::Lost:
        return wordCell("✗", translate("Report", "lost"), 0, Tone::Bad);
    case Verdict::Unsolved:
        return wordCell("∅", translate("Report", "unsolved"), 1, Tone::Bad);
    case Verdict::Undecided:
        return wordCell("?", translate("Report", "undecided"), 2, Tone::Unsure);
    case Verdict::Tied:
        return wordCell("=", translate("Report", "tied"), 3, Tone::Plain);
    case Verdict::Absent:
        return wordCell("–", translate("Report", "absent"), 4, Tone::Muted);
    case Verdict::Unopposed:
        return wordCell("○", translate("Report", "unopposed"), 5, Tone::Plain);
    default:
        return wordCell("✓", translate("Report", "won"), 6, Tone::Good);
    }
}

Table::Cell cellOf(GateOutcome outcome) {
    switch (outcome) {
    case GateOutcome::Failed:
        return wordCell("✗", translate("Report", "failed"), 0, Tone::Bad);
    case GateOutcome::Undecided:
        return wordCell("?", translate("Report", "undecided"), 1, Tone::Unsure);
    default:
        return wordCell("✓", translate("Report", "passed"), 2, Tone::Good);
    }
}

Table::Cell cellOf(Change change) {
    switch (change) {
    case Change::Worse:
        return wordCell("✗", translate("Report", "worse"), 0, Tone::Bad);
    case Change::Better:
        return wordCell("✓", translate("Report", "better"), 1, Tone::Good);
    case Change::Undecided:
        return wordCell("?", translate("Report", "undecided"), 2, Tone::Unsure);
    case Change::Level:
        return wordCell("=", translate("Report", "level"), 3, Tone::Plain);
    default:
        return wordCell("–", translate("Report", "not compared"), 4, Tone::Muted);
    }
}

Table::Cell cellOf(Correctness correctness) {
    switch (correctness) {
    case Correctness::NewlyFailing:
        return wordCell("✗", translate("Report", "newly failing"), 0, Tone::Bad);
    case Correctness::LessOften:
        return wordCell("↓", translate("Report", "passes less often"), 1, Tone::Unsure);
    case Correctness::MoreOften:
        return wordCell("↑", translate("Report", "passes more often"), 2, Tone::Plain);
    case Correctness::Fixed:
        return wordCell("✓", translate("Report", "fixed"), 3, Tone::Good);
    default:
        return wordCell("=", translate("Report", "same"), 4, Tone::Muted);
    }
}

} // namespace contend
