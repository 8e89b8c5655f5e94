#pragma once

#include "core/project/suite_reader.h"

namespace contend {

/// Checks that each contender of the suite can be given a case, and could fail it.
class CaseRules {
public:
    /// `quiet` where the suite's own assertions were refused, and so are unknown.
    CaseRules(const SuiteReader& reader, bool quiet);

    /// Once per declared case, before its matrix and glob are expanded.
    void check(const Node& node, const Case& declared) const;

private:
    struct Entrant {
        const Contender* contender;
        std::vector<PlaceholderUse> uses;
    };

    void checkStrings(const Node& value, const Node& matrix, bool isInput) const;
    void checkCommands(const Node& node, const Case& declared) const;
    void checkValues(const Node& node, const Case& declared) const;
    void checkJudged(const Node& node, const Case& declared) const;

    const SuiteReader& m_reader;
    bool m_quiet;
    std::vector<Entrant> m_entrants;
};

} // namespace contend
