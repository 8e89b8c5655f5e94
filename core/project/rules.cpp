#include "core/project/rules.h"

#include <QRegularExpression>

namespace contend {
namespace {

constexpr std::string_view idLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789._-";
constexpr std::string_view idPunctuation = "._-";

} // namespace

bool isPlainId(std::string_view id) {
    return id.find_first_not_of(idLetters) == std::string_view::npos && id.find_first_not_of(idPunctuation) == 0;
}

std::string plainIdFrom(std::string_view name) {
    // Decomposing first keeps the letter under an accent.
    std::string id = qt(name).normalized(QString::NormalizationForm_KD).replace(' ', '-').toStdString();
    std::erase_if(id, [](char letter) { return idLetters.find(letter) == std::string_view::npos; });
    id.erase(0, id.find_first_not_of(idPunctuation));
    return id.empty() ? "app" : id;
}

std::string notPlainId(std::string_view what, std::string_view id) {
    return fmt::format("{} \"{}\" must start with a letter or a digit, and hold only those, dots, dashes and "
                       "underscores",
                       what, id);
}

Span Checker::placeholderSpan(const Node& node, const std::string& name) const {
    const std::string typed = "${" + name + "}";
    const std::size_t at = text.substr(node.span.begin, node.span.size()).find(typed);
    return at == std::string_view::npos ? node.mark() : Span{node.span.begin + at, node.span.begin + at + typed.size()};
}

void Checker::unknownName(Span span, std::string_view what, const std::string& name, const Strings& known) const {
    // A suggestion costs a pass over all that is known, which may be 100,000 cases.
    constexpr std::size_t mostComparisons = 500'000;
    const auto meant = diagnostics.size() * known.size() < mostComparisons ? nearest(name, known) : std::nullopt;
    Diagnostic& diagnostic = refuseAt(
        span, fmt::format("unknown {} {}{}", what, name, meant ? fmt::format("; did you mean {}?", *meant) : ""),
        "Known: " + joinSome(known));
    if (meant) {
        diagnostic.fix = QuickFix{"Change to " + *meant, {span, compactJson(*meant)}};
    }
}

bool Checker::regularExpression(const std::string& pattern, Span span) const {
    const QRegularExpression expression(qt(pattern));
    if (!expression.isValid()) {
        refuseAt(span, fmt::format("{} is not a regular expression: {} at character {}", pattern,
                                   expression.errorString().toStdString(), expression.patternErrorOffset()));
    }
    return expression.isValid();
}

} // namespace contend
