#include "core/plan/selection.h"

#include <numeric>
#include <set>

namespace contend {
namespace {

using Indices = std::vector<std::size_t>;

Refusal badSelection(std::string message) {
    return refuse(Subject::Suite, Cause::Invalid, std::move(message));
}

Result<> keepNamed(Indices& indices, const Suite& suite, const Strings& names) {
    if (names.empty()) {
        return {};
    }
    std::set<std::string_view> known;
    for (const Case& item : suite.cases) {
        known.insert({item.id, item.family});
    }
    for (const std::string& name : names) {
        if (!known.contains(name)) {
            Strings ids;
            std::ranges::transform(suite.cases, std::back_inserter(ids), &Case::id);
            return badSelection(fmt::format("suite {} has no case {}; its cases: {}", suite.id, name, joinSome(ids)));
        }
    }
    const std::set<std::string_view> wanted(names.begin(), names.end());
    std::erase_if(indices, [&](std::size_t index) {
        return !wanted.contains(suite.cases[index].id) && !wanted.contains(suite.cases[index].family);
    });
    return {};
}

Result<> keepLabelled(Indices& indices, const Suite& suite, const std::map<std::string, Strings>& wanted) {
    if (wanted.empty()) {
        return {};
    }
    std::map<std::string, std::set<std::string>> known;
    for (const Case& item : suite.cases) {
        for (const auto& [key, value] : item.labels) {
            known[key].insert(value);
        }
    }
    for (const auto& [key, values] : wanted) {
        if (!known.contains(key)) {
            return badSelection(fmt::format("no case of suite {} has the label {}; labels: {}", suite.id, key,
                                            joinSome(keysOf(known))));
        }
        for (const std::string& value : values) {
            if (!known[key].contains(value)) {
                return badSelection(fmt::format("no case of suite {} has the label {}={}; its values: {}", suite.id,
                                                key, value, joinSome({known[key].begin(), known[key].end()})));
            }
        }
        std::erase_if(indices, [&, &key = key, &values = values](std::size_t index) {
            const auto found = suite.cases[index].labels.find(key);
            return found == suite.cases[index].labels.end() || !contains(values, found->second);
        });
    }
    return {};
}

} // namespace

Result<Preset> chosenPreset(const Suite& suite, const RunRequest& request) {
    if (request.preset.empty()) {
        return Preset{};
    }
    const auto found = suite.presets.find(request.preset);
    if (found == suite.presets.end()) {
        return badSelection(fmt::format("suite {} has no preset {}; its presets: {}", suite.id, request.preset,
                                        joinSome(keysOf(suite.presets))));
    }
    return found->second;
}

Result<CaseSelection> selectCases(const Suite& suite, const RunRequest& request) {
    const Preset preset = TRY(chosenPreset(suite, request));
    Indices indices(suite.cases.size());
    std::iota(indices.begin(), indices.end(), 0);
    std::map<std::string, Strings> labels;
    for (const auto& [key, value] : preset.labels) {
        labels[key] = {value};
    }
    TRY(keepNamed(indices, suite, preset.cases));
    TRY(keepLabelled(indices, suite, labels));
    const std::size_t whole = indices.size();

    labels.clear();
    for (const std::string& label : request.labels) {
        const std::size_t equals = label.find('=');
        if (equals == std::string::npos) {
            return refuse(Subject::Suite, Cause::Usage, fmt::format("--label {}: write it as KEY=VALUE", label));
        }
        labels[label.substr(0, equals)].push_back(label.substr(equals + 1));
    }
    TRY(keepNamed(indices, suite, request.cases));
    TRY(keepLabelled(indices, suite, labels));
    indices.resize(std::min(indices.size(), request.limit.value_or(indices.size())));
    if (indices.empty()) {
        return badSelection(fmt::format("no case of suite {} passes all of the filters; leave one out", suite.id));
    }
    const bool partial = indices.size() < whole;
    return CaseSelection{std::move(indices), partial};
}

Result<std::vector<Contender>> selectContenders(const Manifest& manifest, const Suite& suite,
                                                const RunRequest& request) {
    const Strings names =
        request.contenders.empty() ? TRY(chosenPreset(suite, request)).contenders : request.contenders;
    const auto invalid = [](std::string message) {
        return refuse(Subject::Contender, Cause::Invalid, std::move(message));
    };
    std::vector<Contender> chosen;
    if (names.empty()) {
        std::ranges::copy_if(manifest.contenders, std::back_inserter(chosen),
                             [&](const Contender& contender) { return suite.isFor(contender); });
    }
    for (const std::string& name : names) {
        const std::size_t before = chosen.size();
        for (const Contender& contender : manifest.contenders) {
            if (!contender.isNamed(name)) {
                continue;
            }
            if (std::ranges::find(chosen, contender.id, &Contender::id) != chosen.end()) {
                return invalid(fmt::format("contender {} is named twice; name each contender once", contender.id));
            }
            if (!suite.isFor(contender)) {
                return invalid(fmt::format("suite {} is not for contender {}; it is for: {}", suite.id, contender.id,
                                           join(suite.contenders)));
            }
            chosen.push_back(contender);
        }
        if (chosen.size() == before) {
            Strings ids;
            std::ranges::transform(manifest.contenders, std::back_inserter(ids), &Contender::id);
            return invalid(fmt::format("no contender {} is declared; declared contenders: {}", name, join(ids)));
        }
    }
    return chosen;
}

} // namespace contend
