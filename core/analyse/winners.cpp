#include "core/analyse/winners.h"

#include <numeric>

namespace contend {
namespace {

/// Rules out duels among the regulars, those that ran each round of the case, by what any win needs: many more passed
/// rounds, or being ahead in all shared rounds but k − 1.
class Regulars {
public:
    Regulars(std::span<const Entrant> entrants, const Yardstick& yardstick)
        : m_sign(yardstick.better == Better::Lower ? 1 : -1) {
        for (const Entrant& entrant : entrants) {
            m_rounds = std::max(m_rounds, entrant.rounds.size());
        }
        bool positive = true;
        members.reserve(entrants.size());
        m_costs.reserve(entrants.size());
        for (const Entrant& entrant : entrants) {
            if (!yardstick.paired || !isRegular(entrant)) {
                others.push_back(&entrant);
                continue;
            }
            members.push_back(&entrant);
            positive = positive && entrant.cell->minimum > 0;
            m_complete = m_complete && entrant.cell->median.count == m_rounds;
            for (const Sample* sample : entrant.rounds) {
                m_costs.push_back(sample->passed ? m_sign * sample->value(yardstick.metric) : missingValue);
            }
        }
        m_spared = std::max<std::size_t>(1, orderIndex(m_rounds, yardstick.alpha)) - 1;
        // A rough interval asks for a lead by its widening. The slack leaves a lead of just that much to the duel.
        const double widening = positive && !yardstick.exact ? roughFactor(m_rounds, yardstick.alpha) : 1;
        m_handicap = std::pow(std::max(1.0, widening - 1e-9), m_sign);
    }

    /// False where neither this one nor any after it can beat `b`: who is ahead in every round is so in the median.
    [[nodiscard]] bool inReach(std::size_t a, std::size_t b) const {
        return m_spared > 0 || !m_complete ||
               m_sign * members[a]->cell->median.value * m_handicap < m_sign * members[b]->cell->median.value;
    }

    [[nodiscard]] bool mayBeat(std::size_t a, std::size_t b) const {
        static const std::size_t leastLeadInPasses = fewestRounds();
        const auto first = std::span(m_costs).subspan(a * m_rounds, m_rounds);
        const auto second = std::span(m_costs).subspan(b * m_rounds, m_rounds);
        const auto notAhead = [&](double x, double y) -> std::size_t { return x * m_handicap >= y ? 1 : 0; };
        return members[a]->cell->counts.passed >= members[b]->cell->counts.passed + leastLeadInPasses ||
               std::transform_reduce(first.begin(), first.end(), second.begin(), std::size_t{0}, std::plus(),
                                     notAhead) <= m_spared;
    }

    std::vector<const Entrant*> members;
    std::vector<const Entrant*> others;

private:
    [[nodiscard]] bool isRegular(const Entrant& entrant) const {
        std::uint32_t round = 0;
        return entrant.rounds.size() == m_rounds &&
               std::ranges::all_of(entrant.rounds, [&](const Sample* each) { return each->repetition == ++round; });
    }

    double m_sign;
    std::size_t m_rounds = 0;
    std::size_t m_spared = 0;
    double m_handicap = 1;
    bool m_complete = true;      ///< Each has a value in each round.
    std::vector<double> m_costs; ///< By member, then by round; lower is better, and NaN is no figure.
};

} // namespace

std::vector<ContenderIndex> winnersAmong(std::span<const Entrant> entrants, const Yardstick& yardstick,
                                         const std::function<bool(const Entrant&, const Entrant&)>& beats) {
    const Regulars regulars(entrants, yardstick);
    const auto losesToRegular = [&](std::size_t place) {
        for (std::size_t other = 0; other < regulars.members.size() && regulars.inReach(other, place); ++other) {
            if (other != place && regulars.mayBeat(other, place) &&
                beats(*regulars.members[other], *regulars.members[place])) {
                return true;
            }
        }
        return false;
    };
    std::vector<ContenderIndex> winners;
    std::size_t next = 0;
    for (const Entrant& entrant : entrants) {
        const auto losesToAny = [&](const std::vector<const Entrant*>& group) {
            return std::ranges::any_of(
                group, [&](const Entrant* other) { return other != &entrant && beats(*other, entrant); });
        };
        const bool isRegular = next < regulars.members.size() && regulars.members[next] == &entrant;
        if (!(isRegular ? losesToRegular(next++) : losesToAny(regulars.members)) && !losesToAny(regulars.others)) {
            winners.push_back(entrant.cell->contender);
        }
    }
    return winners;
}

} // namespace contend
