#pragma once

#include <optional>

class QTextDocument;

namespace contend::ui {

/// The position of the bracket that pairs with the one at `position`. Brackets between double quotes do not count.
std::optional<int> partnerOfBracket(const QTextDocument& document, int position);

} // namespace contend::ui
