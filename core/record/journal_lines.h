#pragma once

// A journal is JSON lines. The first key of a line tells its kind:
//   journal    a header; the last one holds
//   contender  a sample, as in the run file
//   pending    a sample that waits for its round's `agrees`; it is stated again when the round ends
//   round      the end of a round
//   setup      a `setup` that ran on another host

#include "core/evidence/run.h"

namespace contend {

inline constexpr int journalVersion = 1;

/// Digests of what a run's samples depend on, to tell on resuming what has changed.
struct Dependencies {
    std::string suiteWide;
    std::map<std::string, StringMap> cases;      ///< By id: `task`, `checks`, and `file <path>`.
    std::map<std::string, StringMap> contenders; ///< By id: `definition`, and `file <path>`.
    StringMap variables;                         ///< Salted.
    StringMap corpora;

    void fields(auto& io) {
        io("suiteWide", suiteWide);
        io("cases", cases);
        io("contenders", contenders);
        io("variables", variables);
        io("corpora", corpora);
    }
};

struct JournalHeader {
    int version = journalVersion;
    RunHead head;
    Json request;
    std::string salt;
    std::uint32_t sitting = 0; ///< How often the run has been resumed.
    std::string host;
    Path workTree; ///< That `--against` took its revision from.
    Dependencies dependencies;
    Strings rotated;             ///< Variables that had more than one value in the run, so that none can be put back.
    Strings voidCases;           ///< All that was recorded of these so far is void.
    bool voidOpenRounds = false; ///< So is every round that had not ended.
    std::vector<std::size_t> caseNumbers; ///< Where the journal holds a part of a run, each case's place in the whole.
    std::size_t parts = 1;                ///< How many such parts there are.

    void fields(auto& io) {
        io("journal", version);
        io("head", head);
        io("request", request);
        io("salt", salt);
        io("sitting", sitting);
        io("host", host);
        io.whenSet("workTree", workTree);
        io("dependencies", dependencies);
        io.whenSet("rotated", rotated);
        io.whenSet("voidCases", voidCases);
        io.whenSet("voidOpenRounds", voidOpenRounds);
        io.whenSet("caseNumbers", caseNumbers);
        io("parts", parts);
    }
};

/// How far a case has come. A round's line states it anew.
struct RoundMark {
    std::uint32_t rounds = 0;
    std::uint32_t warmups = 0;
    std::string caseId;
    double seconds = 0; ///< That its counted rounds took.
    bool last = false;
    std::vector<Vote> settled;

    void fields(auto& io) {
        io("round", rounds);
        io("warmups", warmups);
        io("case", caseId);
        io("seconds", seconds);
        io.whenSet("last", last);
        io.whenSet("settled", settled);
    }
};

enum class LineKind { Header, Sample, Pending, Round, Setup, Unknown };

LineKind kindOfLine(std::string_view line);

// Each gives a whole line, with its line break.
std::string headerLine(const JournalHeader& header);
std::string roundLine(const RoundMark& mark);
std::string pendingLine(std::string_view sample);
std::string setupLine(const SetupRecord& record);

Result<JournalHeader> readHeaderLine(std::string_view line);
Result<RoundMark> readRoundLine(std::string_view line);
Result<SetupRecord> readSetupLine(std::string_view line);
/// Where the sample stands in a pending line.
Span pendingSample(std::string_view line);

/// Gives each whole line from `offset` on, without its break, and moves `offset` past it.
Result<> forEachLine(const File& file, std::size_t& offset, const std::function<Result<bool>(std::string_view)>& take);

} // namespace contend
