#include "app/cli/manual/manual.h"
#include "core/schema/reference.h"

namespace contend::cli {
namespace {

constexpr std::string_view conventions =
    "At a terminal, answers are tables; otherwise stdout is one JSON document. The word benchmark before a command is "
    "accepted, and --run stands for run. A RUN is an id, a run file or the word latest.";

std::vector<Manual::Entry> entriesOfOptions(const std::vector<Option>& options) {
    std::vector<Manual::Entry> entries;
    entries.reserve(options.size());
    for (const Option& option : options) {
        entries.push_back({usageOf(option), option.help + "."});
    }
    return entries;
}

/// One line of text that roff takes for no request.
std::string roff(std::string_view text) {
    std::string line = text.starts_with('.') || text.starts_with('\'') ? "\\&" : "";
    for (const char32_t letter : qt(text).toStdU32String()) {
        if (letter >= 0x80) {
            line += fmt::format("\\[u{:04X}]", static_cast<unsigned>(letter));
        } else {
            line += letter == '\\' ? "\\e" : letter == '-' ? "\\-" : std::string(1, static_cast<char>(letter));
        }
    }
    return line;
}

std::string roffList(const std::vector<Manual::Entry>& entries) {
    std::string list;
    for (const Manual::Entry& entry : entries) {
        list += fmt::format(".TP\n\\fB{}\\fR\n{}\n", roff(entry.term), roff(entry.meaning));
    }
    return list;
}

std::string markdownList(std::string_view termTitle, const std::vector<Manual::Entry>& entries) {
    std::string table = entries.empty() ? "" : fmt::format("\n| {} | Meaning |\n|---|---|\n", termTitle);
    for (const Manual::Entry& entry : entries) {
        table += fmt::format("| `{}` | {} |\n", replaceAll(entry.term, "|", "\\|"), helpMarkdown(entry.meaning));
    }
    return table;
}

} // namespace

std::string manPage(const Manual& manual) {
    std::string page =
        fmt::format(R"(.TH CONTEND 1 2027-01-04 "contend {}" "User Commands"
.SH NAME
contend \- write and run benchmark suites
.SH SYNOPSIS
\fBcontend\fR \fICOMMAND\fR [\fIOPTION\fR...]
.br
\fBcontend\-studio\fR [\fIPATH\fR...]
.SH DESCRIPTION
{}
\fBcontend\-studio\fR is its desktop application.
.PP
{}
.SH OPTIONS
Every command takes these.
{}.SH COMMANDS
)",
                    CONTEND_VERSION, roff(purpose), roff(conventions), roffList(entriesOfOptions(manual.shared)));
    for (const CommandDefinition& command : manual.commands) {
        page += fmt::format(".SS \"{}\"\n{}.\n{}", roff(usageOf(command)), roff(command.help),
                            roffList(entriesOfOptions(command.options)));
    }
    for (const Manual::Section& section : manual.sections) {
        page += fmt::format(".SH {}\n{}", qt(section.title).toUpper().toStdString(), roffList(section.entries));
    }
    return page + ".SH SEE ALSO\nThe manual in \\fIshare/doc/contend\\fR, whose reference lists the keys of suites and "
                  "manifests.\n";
}

std::string referencePage(const Manual& manual) {
    std::string page = "<!-- Made by `./dev reference` from the field table and the command definitions. -->\n"
                       "# Reference\n\n"
                       "[Manifest keys](#manifest-keys) · [Suite keys](#suite-keys) · [Commands](#commands)";
    for (const Manual::Section& section : manual.sections) {
        page += fmt::format(" · [{}](#{})", section.title, qt(section.title).toLower().replace(' ', '-').toStdString());
    }
    page +=
        "\n\n## Manifest keys\n\nA manifest is YAML. Other top-level keys than these are left alone. Relative paths, "
        "those in suites too, start at the manifest's folder, and a leading `~/` is expanded. "
        "[Writing contenders](contenders.md) shows the keys at work.\n" +
        keyReference(manifestShape());
    page += "\n## Suite keys\n\nA suite is JSON. An assertion has exactly one check, and a gate exactly one limit. "
            "[A first suite](first-suite.md) shows the keys at work.\n" +
            keyReference(suiteShape());
    page += fmt::format("\n## Commands\n\n{} Every command takes these options.\n{}", helpMarkdown(conventions),
                        markdownList("Option", entriesOfOptions(manual.shared)));
    for (const CommandDefinition& command : manual.commands) {
        page += fmt::format("\n### {}\n\n{}.\n\n    {}\n{}", command.name, helpMarkdown(command.help), usageOf(command),
                            markdownList("Argument", entriesOfOptions(command.options)));
    }
    for (const Manual::Section& section : manual.sections) {
        page += fmt::format("\n## {}\n{}", section.title, markdownList(section.termTitle, section.entries));
    }
    return page;
}

} // namespace contend::cli
