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

Diagnostic& Checker::refuseAt(Span span, std::string message, std::string hint) const {
    return report(diagnostics, span, std::move(message), std::move(hint));
}

Diagnostic& Checker::refuseExactly(Span span, std::string message, std::string hint) const {
    return reportExactly(diagnostics, span, std::move(message), std::move(hint));
}

Diagnostic& Checker::warnAt(Span span, std::string message, std::string hint) const {
    Diagnostic& diagnostic = refuseAt(span, std::move(message), std::move(hint));
    diagnostic.warning = true;
    return diagnostic;
}

Span Checker::placeholderSpan(const Node& node, const std::string& name) const {
    const std::string typed = "${" + name + "}";
    const std::size_t at = text.substr(node.span.begin, node.span.size()).find(typed);
    return at == std::string_view::npos ? node.mark() : Span{node.span.begin + at, node.span.begin + at + typed.size()};
}

void Checker::unknownName(Span span, std::string_view what, const std::string& name, const Strings& known) const {
    const std::optional<std::string> meant = nearest(name, known);
    Diagnostic& diagnostic = refuseAt(
        span, fmt::format("unknown {} {}{}", what, name, meant ? fmt::format("; did you mean {}?", *meant) : ""),
        "Known: " + joinSome(known));
    if (meant) {
        diagnostic.fix = QuickFix{"Change to " + *meant, {span, compactJson(*meant)}};
    }
}

bool Checker::regularExpression(const Node& node) const {
    const QRegularExpression expression(qt(node.text()));
    if (!expression.isValid()) {
        refuseAt(node.span, fmt::format("{} is not a regular expression: {} at character {}", node.text(),
                                        expression.errorString().toStdString(), expression.patternErrorOffset()));
    }
    return expression.isValid();
}

} // namespace contend
