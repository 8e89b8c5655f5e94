#pragma once

#include "core/project/matrix.h"
#include "core/project/suite_reader.h"

#include <set>
#include <unordered_set>

namespace contend {

/// Adds to the suite one case for each combination of a declared case's matrix and each file of its glob.
class CaseExpander {
public:
    explicit CaseExpander(const SuiteReader& reader) : m_reader(reader), m_folder(reader.manifest.folder()) {}

    /// Refuses an id that is taken.
    void claim(const std::string& id, const Node& node);
    void expand(const Node& node, Case declared);

private:
    void requireRoom(const Node& node, double cases) const;
    /// Called before the bytes are taken, so that a refusal is quick.
    void spend(const Node& node, double bytes);
    void applyCombination(const Node& node, Case& variant, const Combination& combination);
    void addVariant(const Node& node, Case variant, Combination combination);
    void add(const Node& node, Case variant, const Combination& combination);

    const SuiteReader& m_reader;
    Path m_folder;
    std::unordered_set<std::string> m_ids;
    double m_bytes = 0;
    double m_variantBytes = 0;                               ///< Of the case that is being expanded.
    std::set<std::pair<std::size_t, std::string>> m_checked; ///< Its filled assertions, by place and text.
    std::string m_pattern; ///< The last glob, which the next combination of a matrix mostly repeats.
    Strings m_matches;
    const Node* m_emptyGlob = nullptr;
};

} // namespace contend
