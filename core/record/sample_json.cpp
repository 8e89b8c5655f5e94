#include "core/record/sample_json.h"

#include "core/record/import.h"
#include "core/record/stored_json.h"

#include <simdjson.h>
#include <unordered_map>

namespace contend {
namespace {

/// Appends members to an open object. It serves `fields` as FieldWriter does, but builds no tree for plain values.
struct MemberAppender {
    std::string& out;

    void key(std::string_view name) const { out.append(",\"").append(name).append("\":"); }

    template <class T>
    void operator()(const char* name, const T& value) const {
        key(name);
        if constexpr (std::same_as<T, Json>) {
            appendJson(out, value);
        } else if constexpr (std::convertible_to<T, std::string_view>) {
            appendJsonString(out, value);
        } else if constexpr (std::same_as<T, double>) {
            appendJsonNumber(out, value);
        } else {
            appendJson(out, encode(value));
        }
    }

    template <class T>
    void whenSet(const char* name, const T& value) const {
        if constexpr (requires { value.empty(); }) {
            if (!value.empty()) {
                (*this)(name, value);
            }
        } else if (value) {
            (*this)(name, value);
        }
    }

    template <class T>
    void unlessNull(const char* name, const std::optional<T>& value) const {
        whenSet(name, value);
    }
};

} // namespace

/// Finds items by name. Samples mostly name the item that was found last, or the next one, and those are tried first.
template <class Item>
class NameFinder {
public:
    NameFinder(const std::vector<Item>& items, std::string Item::* name) : m_items(items), m_name(name) {}

    std::optional<std::size_t> find(std::string_view name) {
        for (const std::size_t place : {m_last + 1, m_last, std::size_t{0}}) {
            if (place < m_items.size() && m_items[place].*m_name == name) {
                return m_last = place;
            }
        }
        for (; m_indexed < m_items.size(); ++m_indexed) {
            m_index.emplace(m_items[m_indexed].*m_name, m_indexed);
        }
        const auto found = m_index.find(name);
        return found == m_index.end() ? std::nullopt : std::optional(m_last = found->second);
    }

    std::size_t require(std::string_view name, std::string_view what) {
        if (const auto place = find(name)) {
            return *place;
        }
        throw std::invalid_argument(fmt::format("a sample names the unknown {} {}", what, name));
    }

private:
    const std::vector<Item>& m_items;
    std::string Item::* m_name;
    std::size_t m_last = 0;
    std::size_t m_indexed = 0;
    std::unordered_map<std::string_view, std::size_t> m_index;
};

std::string sampleJson(const RunHead& head, const Sample& sample, const SampleDetail& detail) {
    std::string out;
    out.reserve(512);
    out += "{\"contender\":";
    appendJsonString(out, head.contenders[sample.contender].id);
    const MemberAppender member{out};
    member("case", head.cases[sample.caseIndex].id);
    member("repetition", sample.repetition);
    member.whenSet("warmup", sample.warmup);
    member("status", nameOf(sample.status));
    member("passed", sample.passed);
    member.whenSet("timedOut", sample.timedOut);
    member.whenSet("skipped", sample.skipped);
    member("durationMs", std::floor(std::fmax(0, sample.value(metric::wallNs)) / 1e6));
    member("steps", sample.value(metric::steps));
    member("tokens", sample.value(metric::tokens));
    member("costUsd", sample.value(metric::costUsd));
    member.key("metrics");
    out += '{';
    for (std::size_t index = 0; index < head.metrics.size(); ++index) {
        if (std::isfinite(sample.value(index))) {
            out += out.back() == '{' ? "" : ",";
            appendJsonString(out, head.metrics[index].name);
            out += ':';
            appendJsonNumber(out, sample.value(index));
        }
    }
    out += '}';
    const_cast<SampleDetail&>(detail).fields(member);
    out += '}';
    return out;
}

// The whole line is parsed, not only the keys that are needed: a run file copies it unseen, so it must be sound.
struct SampleLineReader::State {
    const RunHead& head;
    NameFinder<CaseInfo> cases{head.cases, &CaseInfo::id};
    NameFinder<ContenderInfo> contenders{head.contenders, &ContenderInfo::id};
    NameFinder<Metric> metrics{head.metrics, &Metric::name};
    simdjson::dom::parser parser{simdjson::SIMDJSON_MAXSIZE_BYTES};

    void readMetrics(Sample& sample, simdjson::dom::object values) {
        sample.values[metric::wallNs] = missingValue;
        for (const auto [name, value] : values) {
            if (const auto found = metrics.find(name); found && !value.is_null()) {
                sample.values[*found] = double(value);
            }
        }
    }

    /// All that a sample of probierz has.
    static void readOwnFigure(Sample& sample, std::string_view key, simdjson::dom::element value) {
        if (key == "durationMs") {
            sample.values[metric::wallNs] = double(value) * 1e6;
        } else if (key == "steps") {
            sample.values[metric::steps] = double(value);
        } else if (key == "tokens") {
            sample.values[metric::tokens] = double(value);
        } else if (key == "costUsd") {
            sample.values[metric::costUsd] = double(value);
        }
    }

    [[nodiscard]] Sample sampleOf(simdjson::dom::object object) {
        Sample sample;
        sample.values.assign(head.metrics.size(), missingValue);
        sample.contender = ContenderIndex(contenders.require(object["contender"], "contender"));
        sample.caseIndex = CaseIndex(cases.require(object["case"], "case"));
        const std::uint64_t repetition = object["repetition"];
        const auto status = enumNamed<Status>(object["status"]);
        if (!status || repetition > UINT32_MAX) {
            throw std::invalid_argument("a sample has an impossible status or repetition");
        }
        sample.repetition = static_cast<std::uint32_t>(repetition);
        sample.status = *status;
        sample.passed = bool(object["passed"]) && sample.status == Status::Completed;
        std::optional<simdjson::dom::object> values;
        for (const auto [key, value] : object) {
            if (value.is_number()) {
                readOwnFigure(sample, key, value);
            } else if (value.is_bool() && bool(value)) {
                sample.warmup = sample.warmup || key == "warmup";
                sample.timedOut = sample.timedOut || key == "timedOut";
                sample.skipped = sample.skipped || key == "skipped";
            } else if (key == "metrics") {
                values = simdjson::dom::object(value);
            }
        }
        if (values) {
            readMetrics(sample, *values);
        }
        return sample;
    }
};

SampleLineReader::SampleLineReader(const RunHead& head) : m_state(new State{head}) {
    if (m_state->parser.allocate(limits::kibibyte, sampleNesting + 1) != simdjson::SUCCESS) {
        throw std::bad_alloc();
    }
}

SampleLineReader::~SampleLineReader() = default;

Result<Sample> SampleLineReader::read(std::string_view line) {
    try {
        return m_state->sampleOf(m_state->parser.parse(line.begin(), line.size()));
    } catch (const simdjson::simdjson_error& error) {
        if (error.error() == simdjson::DEPTH_ERROR) {
            return nestedTooDeeply();
        }
        return refuse(Subject::Store, Cause::Invalid, "a sample is not valid JSON, or lacks one of its keys");
    } catch (const std::invalid_argument& error) {
        return refuse(Subject::Store, Cause::Invalid, error.what());
    }
}

Result<SampleDetail> readDetail(const File& source, const Sample& sample) {
    const std::string text = TRY(source.read(sample.stored.begin, sample.stored.size()));
    auto detail = refusingExceptions([&]() -> Result<SampleDetail> {
        SampleDetail found;
        decode(TRY(parseStored(text, sampleNesting)), found);
        return found;
    });
    if (!detail) {
        return refuse(Subject::Store, Cause::Invalid,
                      fmt::format("the sample at byte {} of {} cannot be read: {}", sample.stored.begin,
                                  source.path().string(), detail.error().message));
    }
    return detail;
}

Result<SampleDetail> readDetail(const Run& run, const Sample& sample) {
    if (sample.stored.size() == 0) {
        // An export that was opened directly holds the reason of a failure in its own form.
        return run.paired() || sample.passed || run.source.empty() ? SampleDetail()
                                                                   : TRY(importRun(run.source)).detailOf(sample);
    }
    return readDetail(TRY(File::openToRead(run.source)), sample);
}

} // namespace contend
