#include "ui/samples/sample_model.h"

#include "core/report/wording.h"
#include "ui/kit/widgets.h"

#include <numeric>

namespace contend::ui {
namespace {

std::size_t metricAt(int column) {
    return static_cast<std::size_t>(column - SampleModel::FirstMetricColumn);
}

bool isNumeric(int column) {
    return column == SampleModel::NumberColumn || column == SampleModel::RoundColumn ||
           column >= SampleModel::FirstMetricColumn;
}

template <class Named>
std::vector<bool> matching(const std::vector<Named>& list, const QString& text) {
    std::vector<bool> matches;
    matches.reserve(list.size());
    for (const Named& each : list) {
        matches.push_back(text.isEmpty() || qt(each.id).contains(text, Qt::CaseInsensitive));
    }
    return matches;
}

template <class Named>
std::vector<double> alphabeticalRanks(const std::vector<Named>& list) {
    std::vector<std::size_t> order(list.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, [&](std::size_t a, std::size_t b) { return list[a].id < list[b].id; });
    std::vector<double> ranks(list.size());
    for (std::size_t rank = 0; rank < order.size(); ++rank) {
        ranks[order[rank]] = static_cast<double>(rank);
    }
    return ranks;
}

std::function<double(const Sample&)> sortKey(const RunHead& head, int column) {
    switch (column) {
    case SampleModel::CaseColumn:
        return [ranks = alphabeticalRanks(head.cases)](const Sample& sample) { return ranks[sample.caseIndex]; };
    case SampleModel::ContenderColumn:
        return [ranks = alphabeticalRanks(head.contenders)](const Sample& sample) { return ranks[sample.contender]; };
    case SampleModel::RoundColumn:
        return [](const Sample& sample) { return sample.warmup ? 0.0 : sample.repetition; };
    case SampleModel::EndingColumn:
        return [](const Sample& sample) { return static_cast<double>(endingOf(sample)); };
    default:
        return [column](const Sample& sample) { return shownValue(sample, metricAt(column)); };
    }
}

} // namespace

void SampleModel::setLog(std::shared_ptr<const SampleLog> log) {
    beginResetModel();
    m_log = std::move(log);
    m_filter = {};
    m_sortColumn = -1;
    takeScales();
    rebuild();
    endResetModel();
}

void SampleModel::setFilter(SampleFilter filter) {
    beginResetModel();
    m_filter = std::move(filter);
    rebuild();
    endResetModel();
    sortNewRows();
}

void SampleModel::rebuild() {
    m_caseMatches = matching(m_log->head.cases, m_filter.text);
    m_contenderMatches = matching(m_log->head.contenders, m_filter.text);
    m_items.clear();
    m_items.reserve(m_log->samples.size());
    m_seen = 0;
    for (const Sample& sample : m_log->samples) {
        if (accepts(sample)) {
            m_items.push_back(m_seen);
        }
        ++m_seen;
    }
}

bool SampleModel::accepts(const Sample& sample) const {
    return m_filter.caseIndex.value_or(sample.caseIndex) == sample.caseIndex &&
           m_filter.contender.value_or(sample.contender) == sample.contender &&
           m_filter.passed.value_or(sample.passed) == sample.passed &&
           (m_caseMatches[sample.caseIndex] || m_contenderMatches[sample.contender]);
}

void SampleModel::takeScales() {
    m_scales = m_log->scales;
    m_scales.resize(m_log->head.metrics.size());
}

void SampleModel::catchUp(const std::vector<std::size_t>& amended) {
    const auto scalesKnown = [this] { return std::ranges::count_if(m_scales, &std::optional<Scale>::has_value); };
    const auto knownBefore = scalesKnown();
    takeScales();
    if (scalesKnown() != knownBefore) {
        emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    }
    if (!amended.empty() && (m_filter.passed || m_sortColumn == EndingColumn)) {
        return setFilter(m_filter);
    }
    if (!amended.empty() && rowCount() > 0) {
        emit dataChanged(index(0, EndingColumn), index(rowCount() - 1, EndingColumn));
    }
    std::vector<std::size_t> added;
    for (; m_seen < m_log->samples.size(); ++m_seen) {
        if (accepts(m_log->samples[m_seen])) {
            added.push_back(m_seen);
        }
    }
    if (added.empty()) {
        return;
    }
    beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(added.size()) - 1);
    m_items.insert(m_items.end(), added.begin(), added.end());
    endInsertRows();
    sortNewRows();
}

OrderedModel::Before SampleModel::orderBy(int column, Qt::SortOrder order) const {
    // The log may grow while they are sorted.
    const auto keys = std::make_shared<std::vector<double>>(m_seen);
    const auto key = sortKey(m_log->head, column);
    for (std::size_t item = 0; item < m_seen; ++item) {
        (*keys)[item] = column == NumberColumn ? static_cast<double>(item) : key(m_log->samples[item]);
    }
    return [keys, order](std::size_t a, std::size_t b) { return sortsBefore((*keys)[a], (*keys)[b], order); };
}

bool SampleModel::isWorthShowing(int column) const {
    if (column < FirstMetricColumn) {
        return true;
    }
    // The proxy must never stand beside counted tokens.
    const bool proxyDecides = m_log->head.metricNamed(m_log->head.rankBy) == metric::tokensProxy;
    return m_scales[metricAt(column)] && metricAt(column) != (proxyDecides ? metric::tokens : metric::tokensProxy);
}

int SampleModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : FirstMetricColumn + static_cast<int>(m_scales.size());
}

QString SampleModel::textAt(std::size_t item, int column) const {
    const Sample& sample = m_log->samples[item];
    switch (column) {
    case NumberColumn:
        return QString::number(item + 1);
    case CaseColumn:
        return qt(m_log->head.cases[sample.caseIndex].id);
    case ContenderColumn:
        return qt(m_log->head.contenders[sample.contender].id);
    case RoundColumn:
        return roundText(sample.repetition, sample.warmup);
    case EndingColumn:
        return wordFor(endingOf(sample));
    default:
        const double divisor = m_scales[metricAt(column)].value_or(Scale{}).divisor;
        const double value = shownValue(sample, metricAt(column)) / divisor;
        return qt(divisor == 1 ? formatValue(value, "") : threeDigits(value));
    }
}

QVariant SampleModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Sample& sample = m_log->samples[itemAt(index.row())];
    switch (role) {
    case Qt::DisplayRole:
        return textAt(itemAt(index.row()), index.column());
    case Qt::ToolTipRole:
        return isNumeric(index.column()) ? QString() : plainToolTip(textAt(itemAt(index.row()), index.column()));
    case Qt::TextAlignmentRole:
        return alignmentFor(isNumeric(index.column()));
    case Qt::DecorationRole:
        return index.column() == ContenderColumn ? contenderIcon(m_log->head.contenders[sample.contender].id)
                                                 : QVariant();
    case Qt::ForegroundRole:
        if (index.column() == EndingColumn) {
            return colors().of(toneOf(endingOf(sample)));
        }
        return index.column() == NumberColumn || sample.warmup || !sample.passed ? colors().muted : QVariant();
    default:
        return {};
    }
}

QVariant SampleModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    if (section < FirstMetricColumn) {
        const QStringList titles{"#", tr("Case"), tr("Contender"), tr("Round"), tr("Outcome")};
        return columnHeader(titles[section], isNumeric(section), role);
    }
    const std::string unit = m_scales[metricAt(section)].value_or(Scale{}).unit;
    return columnHeader(qt(metricTitle(m_log->head.metrics[metricAt(section)]) + (unit.empty() ? "" : ", " + unit)),
                        true, role);
}

} // namespace contend::ui
