#include "core/judge/agreement.h"

#include <set>

namespace contend {
namespace {

struct Ballot {
    Outcome* outcome;
    const Contender* contender;
    const Vote* vote;
};

/// Variants of one contender are one voter, who backs each value that any of them gave.
std::optional<Vote> majorityOf(const std::vector<Ballot>& ballots) {
    std::set<std::string_view> voters;
    std::map<std::string_view, std::set<std::string_view>> backers;
    for (const Ballot& ballot : ballots) {
        voters.insert(ballot.contender->family);
        backers[ballot.vote->digest].insert(ballot.contender->family);
    }
    std::optional<Vote> winner;
    for (const Ballot& ballot : ballots) {
        const std::size_t count = backers[ballot.vote->digest].size();
        if (ballot.vote->digest.empty() || count < 2 || 2 * count <= voters.size()) {
            continue;
        }
        if (winner && winner->digest != ballot.vote->digest) {
            return std::nullopt;
        }
        winner = *ballot.vote;
    }
    return winner;
}

std::string describeSplit(const std::vector<Ballot>& ballots) {
    Strings given;
    for (const Ballot& ballot : ballots) {
        given.push_back(fmt::format("{} gave {}", ballot.contender->id,
                                    ballot.vote->digest.empty() ? "nothing" : compactJson(ballot.vote->shown)));
    }
    std::ranges::sort(given);
    return "no value has a majority: " + joinSome(given);
}

} // namespace

void judgeAgreement(const Plan& plan, const Case& item, std::span<Outcome> round, std::vector<Vote>& settled) {
    std::map<std::size_t, std::vector<Ballot>> elections;
    for (Outcome& outcome : round) {
        for (const Vote& vote : outcome.detail.votes) {
            elections[vote.assertion].push_back({&outcome, &plan.contenders[outcome.sample.contender], &vote});
        }
    }
    for (const auto& [index, ballots] : elections) {
        const auto earlier = std::ranges::find(settled, index, &Vote::assertion);
        const bool isNew = earlier == settled.end();
        const std::optional<Vote> agreed = isNew ? majorityOf(ballots) : *earlier;
        if (agreed && isNew) {
            settled.push_back(*agreed);
        }
        for (const Ballot& ballot : ballots) {
            if (!agreed || agreed->digest != ballot.vote->digest) {
                ballot.outcome->sample.passed = false;
                ballot.outcome->detail.failedAssertions.push_back(
                    {plan.assertionsOf(item).at(index)->toJson(), ballot.vote->shown, !ballot.vote->digest.empty(),
                     agreed ? "the agreed value is " + compactJson(agreed->shown) : describeSplit(ballots)});
            }
        }
    }
}

} // namespace contend
