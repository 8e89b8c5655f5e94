#include "core/prepare/revision.h"

#include "core/prepare/named_files.h"
#include "core/prepare/provenance.h"

#include <QRegularExpression>

namespace contend {
namespace {

Refusal noRevision(const Plan& plan, std::string_view why, std::string hint = {}) {
    return refuse(Subject::Run, Cause::Prerequisite, fmt::format("--against {}: {}", plan.request.against, why),
                  std::move(hint));
}

/// Moves paths from the user's work tree into the checkout.
struct Relocation {
    Path from;
    Path to;

    [[nodiscard]] Path path(const Path& absolute) const {
        std::error_code error;
        return isInside(absolute, from) ? resolvePath(to, std::filesystem::relative(absolute, from, error)) : absolute;
    }

    void text(std::string& text) const {
        if (text.starts_with('/') && text.find_first_of(" :$") == std::string::npos) {
            text = path(text);
            return;
        }
        const QRegularExpression root(R"((?<![\w./-]))" + QRegularExpression::escape(qt(from.native())) +
                                      R"((?![\w.-]))");
        text = qt(text).split(root).join(qt(to.native())).toStdString();
    }

    void command(Command& command) const {
        std::ranges::for_each(command.words, [&](std::string& word) { text(word); });
        text(command.script);
    }
};

} // namespace

Result<Revision> findRevision(const Plan& plan) {
    const auto ours = std::ranges::find(plan.contenders, true, &Contender::ours);
    if (ours == plan.contenders.end()) {
        return noRevision(plan, "ours is not among the selected contenders");
    }
    // A relative path in a command follows the manifest's folder, so that folder has to move with the code.
    const std::optional<Path> top =
        workTreeOf(ours->program.empty() || ours->build ? ours->folder : resolvePath(ours->folder, ours->program));
    if (!top || std::ranges::none_of(ownCode(plan, *ours), [&](const Path& code) { return isInside(code, *top); })) {
        return noRevision(plan,
                          fmt::format("contender {} does not run from inside the project's git repository, so both "
                                      "sides would be one program",
                                      ours->id),
                          "Name its program or script by a path in the repository, or build it into ${state}.");
    }
    const auto found =
        git(*top, {"rev-parse", "--verify", "--quiet", "--end-of-options", plan.request.against + "^{commit}"});
    if (!found) {
        return noRevision(plan, fmt::format("the repository {} has no such revision", top->string()),
                          "A shallow clone, as CI makes, must fetch it first.");
    }
    return Revision{*top, *found};
}

void addRevision(Plan& plan, const Revision& revision, const Path& checkout) {
    const Relocation move{revision.workTree, checkout};
    const Contender ours = *std::ranges::find(plan.contenders, true, &Contender::ours);
    Contender copy = ours;
    copy.id += "@" + plan.request.against;
    copy.ours = false;
    copy.revision = plan.request.against;
    copy.folder = move.path(ours.folder);
    if (!copy.program.empty()) {
        copy.program = copy.program.starts_with("${") ? copy.program : resolvePath(ours.folder, copy.program).string();
        copy.cwd = copy.cwd.empty() ? move.path(plan.request.workingDirectory).string() : copy.cwd;
        move.text(copy.program);
    }
    if (!ours.cwd.empty()) {
        move.text(copy.cwd);
    }
    for (Strings* list : {&copy.args, &copy.artifacts}) {
        std::ranges::for_each(*list, [&](std::string& word) { move.text(word); });
    }
    for (auto& [name, value] : copy.setEnv) {
        move.text(value);
    }
    for (auto* command : {&copy.command, &copy.build, &copy.setup, &copy.prepare, &copy.cleanup, &copy.version}) {
        if (*command) {
            move.command(**command);
        }
    }
    for (Case& item : plan.cases) {
        if (const Command* own = item.commandFor(ours)) {
            Command moved = *own;
            move.command(moved);
            item.commands[copy.id] = std::move(moved);
        }
    }
    plan.contenders.push_back(std::move(copy));
}

Result<> requireOwnCode(const Plan& plan, const Revision& revision, const Path& work) {
    for (const Path& code : ownCode(plan, plan.contenders.back())) {
        if (isInside(code, revision.workTree) && !isInside(code, work)) {
            return noRevision(plan, fmt::format("{} leads back into the work tree, so both sides would be one program",
                                                code.string()));
        }
    }
    return {};
}

Result<> checkOutRevision(const Revision& revision, const Path& checkout, const Cancelled& cancelled) {
    TRY(makePrivateFolder(checkout));
    TRY(git(checkout, {"init", "--quiet", "--template="}));
    TRY(git(checkout, {"fetch", "--quiet", "--depth=1", "--no-tags", "--", revision.workTree, revision.commit},
            cancelled));
    TRY(git(checkout, {"checkout", "--quiet", "--detach", revision.commit}, cancelled));
    if (isFile(checkout / ".gitmodules")) {
        // Relative addresses of submodules start at the origin.
        const std::string origin =
            git(revision.workTree, {"config", "--get", "remote.origin.url"}).value_or(revision.workTree);
        TRY(git(checkout,
                {"-c", "remote.origin.url=" + origin, "submodule", "update", "--quiet", "--init", "--recursive"},
                cancelled));
    }
    return {};
}

} // namespace contend
