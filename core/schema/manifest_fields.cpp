#include "core/schema/shape.h"

namespace contend {
namespace {

using namespace shapes;

Shape contenderShape() {
    return record(
        "contender",
        {
            optional("ours", boolean(), QT_TRANSLATE_NOOP("Fields", "This is your program. Exactly one contender is."),
                     false),
            optional("command", either({text(), listOf(text())}),
                     QT_TRANSLATE_NOOP("Fields", "An ordinary program with its arguments. No shell; looked up on PATH; "
                                                 "runs in the manifest's folder.")),
            optional("shell", text(),
                     QT_TRANSLATE_NOOP("Fields", "A script for /bin/sh. The values of placeholders reach it as data.")),
            optional(
                "program", text(),
                QT_TRANSLATE_NOOP("Fields", "The path of a program that reads a task on stdin and prints a result.")),
            optional("args", listOf(text()), QT_TRANSLATE_NOOP("Fields", "The arguments of the program.")),
            optional("env", listOf(text()),
                     QT_TRANSLATE_NOOP("Fields", "Environment variables to pass on. Their values are never stored.")),
            optional("setEnv", mapOf(text()),
                     QT_TRANSLATE_NOOP("Fields", "Environment variables with literal values.")),
            optional("cwd", text(), QT_TRANSLATE_NOOP("Fields", "The working directory.")),
            optional("stdin", text(),
                     QT_TRANSLATE_NOOP("Fields", "A file that the command reads as its standard input.")),
            optional("exitCodes", listOf(integer(0, 255)),
                     QT_TRANSLATE_NOOP("Fields", "The exit codes that count as an answer."), Json::array({0})),
            optional(
                "parse", choice({"json", "fields"}),
                QT_TRANSLATE_NOOP("Fields", "Read stdout as JSON into /json, or as key: value lines into /fields.")),
            optional("extract", mapOf(text()),
                     QT_TRANSLATE_NOOP("Fields",
                                       "Fields taken from stdout: each is the first group of a regular expression.")),
            optional("build", hook(),
                     QT_TRANSLATE_NOOP("Fields", "Runs once before any case. Timed apart from the samples.")),
            optional("setup", hook(),
                     QT_TRANSLATE_NOOP("Fields",
                                       "Runs once per state folder, after the build. Timed apart from the samples.")),
            optional("prepare", hook(), QT_TRANSLATE_NOOP("Fields", "Runs before each sample, untimed.")),
            optional("verify", hook(),
                     QT_TRANSLATE_NOOP(
                         "Fields", "Runs after each sample, untimed. If it exits with an error, the answer is wrong.")),
            optional("cleanup", hook(), QT_TRANSLATE_NOOP("Fields", "Runs last after each sample, untimed.")),
            optional("artifacts", listOf(text()),
                     QT_TRANSLATE_NOOP("Fields", "Paths whose size is recorded after build and setup.")),
            optional("version", hook(),
                     QT_TRANSLATE_NOOP("Fields", "A command whose first line is recorded as the version.")),
            optional("matrix", matrix(),
                     QT_TRANSLATE_NOOP("Fields",
                                       "One contender per combination of these values, each read as ${matrix.<key>}.")),
        });
}

Shape corpusShape() {
    return record(
        "corpus",
        {
            required(
                "url", text(),
                QT_TRANSLATE_NOOP("Fields",
                                  "A git repository: a URL or a path. The first run pins its commit in contend.lock.")),
            optional("license", text(), QT_TRANSLATE_NOOP("Fields", "Its licence, which is recorded with each run.")),
            optional("publishable", boolean(), QT_TRANSLATE_NOOP("Fields", "Whether results on it may be exported."),
                     true),
        });
}

Shape makeManifestShape() {
    Shape shape = record(
        "manifest",
        {
            required(
                "appId", text(),
                QT_TRANSLATE_NOOP("Fields", "The name of the app: letters, digits, dots, dashes and underscores.")),
            optional("benchmark",
                     record("benchmark",
                            {
                                optional("suites", mapOf(text()),
                                         QT_TRANSLATE_NOOP("Fields", "Each suite's id with the path of its file.")),
                                optional("contenders", mapOf(contenderShape()),
                                         QT_TRANSLATE_NOOP("Fields", "Your program and its rivals, by id.")),
                                optional("tools", mapOf(hook()),
                                         QT_TRANSLATE_NOOP(
                                             "Fields", "Commands whose first line becomes a part of the fingerprint.")),
                                optional("corpora", mapOf(corpusShape()),
                                         QT_TRANSLATE_NOOP(
                                             "Fields", "Git repositories to work on, each read as ${corpus.<id>}.")),
                            }),
                     QT_TRANSLATE_NOOP("Fields", "The suites and the contenders.")),
        });
    shape.open = true;
    return shape;
}

} // namespace

const Shape& manifestShape() {
    static const Shape shape = makeManifestShape();
    return shape;
}

} // namespace contend
