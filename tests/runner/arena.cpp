#include "tests/runner/arena.h"

#include "core/syntax/json_reader.h"

#include <QRegularExpression>

namespace contend::test {

std::string at(const Json& value, const std::string& pointer) {
    const Json* found = findAt(value, pointer);
    return found != nullptr ? plainText(*found) : "missing";
}

double numberAt(const Json& value, const std::string& pointer) {
    return parseNumber(at(value, pointer)).value_or(std::numeric_limits<double>::quiet_NaN());
}

bool eventually(const std::function<bool()>& condition) {
    return QTest::qWaitFor(condition, 120'000);
}

std::vector<Json> Ran::samples(const std::string& contender, const std::string& caseId) const {
    std::vector<Json> found;
    for (const Json& one : run.value("samples", Json::array())) {
        if (one["contender"] == contender && (caseId.empty() || one["case"] == caseId)) {
            found.push_back(one);
        }
    }
    return found;
}

Json Ran::sample(const std::string& contender) const {
    const std::vector<Json> found = samples(contender);
    return found.empty() ? Json::object() : found.front();
}

Strings Ran::outcomes() const {
    Strings lines;
    for (const Json& one : run.value("samples", Json::array())) {
        lines.push_back(fmt::format("{}/{}/{}:{}:{}", at(one, "/case"), at(one, "/contender"), at(one, "/repetition"),
                                    at(one, "/status"), at(one, "/passed")));
    }
    std::ranges::sort(lines);
    return lines;
}

Strings Ran::verdicts() const {
    Strings lines;
    const Json answer = json();
    if (const Json* cases = findAt(answer, "/standing/cases")) {
        for (const Json& one : *cases) {
            lines.push_back(at(one, "/case") + ":" + at(one, "/verdict"));
        }
    }
    return lines;
}

Arena::Arena() {
    std::filesystem::create_directory(path("../tmp"));
    environment.insert("TMPDIR", qt(std::filesystem::canonical(path("../tmp")).native()));
}

void Arena::contenders(const std::string& yaml, const std::string& more) const {
    QString lines = qt(trimmed(yaml)).replace("\n", "\n    ");
    lines.replace(QRegularExpression(R"(\$T\b)"), qt(builtProgram("test-contender").native()));
    write("contend.yaml", fmt::format("appId: app\nbenchmark:\n  suites: {{s: s.json}}\n  {}\n  contenders:\n    {}\n",
                                      more, lines.toStdString()));
}

void Arena::suite(const std::string& members) const {
    Json suite =
        Json::parse(R"({"schema":"ai.wisent.probierz.benchmark.suite.v1","id":"s","version":"1",)" + members + "}");
    for (Json& item : suite["cases"]) {
        item.emplace("instruction", "Do it.");
    }
    write("s.json", prettyJson(suite));
}

void Arena::sumSuite(const std::string& members) const {
    suite(members + R"("cases":[{"id":"c","assertions":[{"pointer":"/sum","equals":5}]}])");
}

Ran Arena::readAnswer(Answer answer) const {
    const Json run = parseJson(read(at(answer.json(), "/file")), 200).value_or(Json::object());
    return {std::move(answer), run};
}

std::unique_ptr<QProcess> Arena::startRun(const Strings& arguments) const {
    Strings words{"run"};
    words.insert(words.end(), arguments.begin(), arguments.end());
    return start(builtProgram("contend"), words);
}

Ran Arena::runSuite(const Strings& arguments) const {
    return readAnswer(finish(*startRun(arguments)));
}

Path Arena::journal() const {
    Path newest;
    for (const Path& entry : entriesOf(results())) {
        const Path file = entry / "samples.jsonl";
        if (isFile(file) && (newest.empty() || last_write_time(file) >= last_write_time(newest))) {
            newest = file;
        }
    }
    return newest;
}

std::size_t Arena::journalledSamples() const {
    const std::string text = read(journal());
    return static_cast<std::size_t>(std::ranges::count_if(
        split(text, '\n'), [](std::string_view line) { return line.starts_with("{\"contender\""); }));
}

std::string Arena::everythingStored() const {
    std::string all;
    for (const Path& folder : {results(), path("../tmp")}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
            all += read(entry.path());
        }
    }
    return all;
}

bool Arena::isAlive(const std::string& pidFile) const {
    const std::string status = readSystemFile(fmt::format("/proc/{}/stat", trimmed(read(pidFile))));
    return !status.empty() && status.find(") Z") == std::string::npos;
}

} // namespace contend::test
