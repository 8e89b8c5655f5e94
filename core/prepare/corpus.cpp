#include "core/prepare/corpus.h"

#include "core/base/digest.h"
#include "core/base/limits.h"
#include "core/syntax/json_reader.h"

#include <QStandardPaths>

namespace contend {
namespace {

constexpr int lockVersion = 1;

Path lockFile(const Manifest& manifest) {
    return manifest.folder() / "contend.lock";
}

bool isCommit(std::string_view text) {
    return (text.size() == 40 || text.size() == 64) && text.find_first_not_of("0123456789abcdef") == std::string::npos;
}

Result<> writePins(const Manifest& manifest, const StringMap& commits) {
    Json corpora = Json::object();
    for (const auto& [id, commit] : commits) {
        appendMember(corpora, id, {{"commit", commit}});
    }
    return replaceFile(lockFile(manifest), prettyJson({{"version", lockVersion}, {"corpora", corpora}}) + '\n');
}

Path cachedCorpus(const std::string& commit) {
    return Path(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation).toStdString()) / "contend" /
           "corpora" / commit;
}

/// git ignores --depth for a plain path.
std::string fetchAddress(const Path& base, const std::string& url) {
    const bool isRemote = url.find(':') < url.find('/');
    return isRemote ? url : "file://" + replaceAll(resolvePath(base, expandHome(url)).string(), "%", "%25");
}

Result<> fetchCommit(const Path& folder, const std::string& address, const std::string& commit, bool bare,
                     const Cancelled& cancelled) {
    TRY(makePrivateFolder(folder));
    TRY(git(folder, {"init", "--quiet", "--template=", bare ? "--bare" : "--no-bare",
                     commit.size() == 64 ? "--object-format=sha256" : "--object-format=sha1"}));
    TRY(git(folder, {"fetch", "--quiet", "--depth=1", "--no-tags", "--no-write-fetch-head", "--", address, commit},
            cancelled));
    return {};
}

Result<> download(const std::string& address, const std::string& commit, const Cancelled& cancelled) {
    const Path cached = cachedCorpus(commit);
    if (isFolder(cached)) {
        return {};
    }
    const Path partial = cached.parent_path() / ("partial-" + randomHex(12));
    Result<> fetched = fetchCommit(partial, address, commit, true, cancelled).and_then([&] {
        return git(partial, {"update-ref", "refs/heads/pinned", commit}).map([](const std::string& /*silence*/) {});
    });
    if (std::error_code error; fetched) {
        // If this fails, another run has put the same commit there.
        std::filesystem::rename(partial, cached, error);
    }
    removeTree(partial);
    return fetched;
}

Result<std::string> fetchCorpus(const Manifest& manifest, const Corpus& corpus, std::string commit,
                                const Cancelled& cancelled) {
    const std::string address = fetchAddress(manifest.folder(), corpus.url);
    if (commit.empty()) {
        const std::string listed = TRY(git(manifest.folder(), {"ls-remote", "--", address, "HEAD"}, cancelled));
        commit = listed.substr(0, listed.find('\t'));
    }
    if (!isCommit(commit)) {
        return refuse(Subject::Corpus, Cause::Prerequisite, "the repository has no commit");
    }
    TRY(download(address, commit, cancelled));
    return commit;
}

} // namespace

std::set<std::string> corporaUsed(const Plan& plan, const Contender& contender) {
    std::set<std::string> ids;
    const auto take = [&](const Command* replacement) {
        for (const PlaceholderUse& use : placeholdersOf(contender, replacement)) {
            if (use.name.starts_with("corpus.")) {
                ids.insert(use.name.substr(use.name.find('.') + 1));
            }
        }
    };
    if (!plan.manifest.corpora.empty()) {
        take(nullptr);
        for (const Case& item : plan.cases) {
            if (const Command* command = item.commandFor(contender)) {
                take(command);
            }
        }
    }
    return ids;
}

std::set<std::string> corporaUsed(const Plan& plan) {
    std::set<std::string> ids;
    for (const Contender& contender : plan.contenders) {
        ids.merge(corporaUsed(plan, contender));
    }
    return ids;
}

Result<StringMap> pinnedCommits(const Manifest& manifest) {
    const Path file = lockFile(manifest);
    StringMap commits;
    if (!isFile(file)) {
        return commits;
    }
    const auto damaged = [&](const std::string& why) {
        return Refusal(Diagnostic{Subject::Corpus, Cause::Config, why,
                                  "Restore the file, or delete it to pin each corpus anew.", file});
    };
    const Result<Json> lock = parseJson(TRY(readFile(file, limits::manifestBytes)));
    if (!lock) {
        return damaged("is not JSON: " + lock.error().message);
    }
    const Json* version = findAt(*lock, "/version");
    const Json* corpora = findAt(*lock, "/corpora");
    if (version == nullptr || *version != lockVersion || corpora == nullptr || !corpora->is_object()) {
        return damaged(fmt::format("is not a lock file of version {}", lockVersion));
    }
    for (const auto& [id, pin] : corpora->get_ref<const Json::object_t&>()) {
        const Json* commit = findAt(pin, "/commit");
        if (commit == nullptr || !isCommit(plainText(*commit))) {
            return damaged(fmt::format("corpus {} must have a commit, written in full", id));
        }
        commits[id] = plainText(*commit);
    }
    return commits;
}

Result<std::vector<CorpusInfo>> fetchCorpora(const Plan& plan, Pinning pinning, const Cancelled& cancelled) {
    std::vector<CorpusInfo> fetched;
    for (const std::string& id : corporaUsed(plan)) {
        // Read afresh, since another run may have pinned a corpus during the last download.
        StringMap commits = TRY(pinnedCommits(plan.manifest));
        const bool pinned = commits.contains(id);
        const Corpus& corpus = plan.manifest.corpora.at(id);
        Result<std::string> commit = fetchCorpus(plan.manifest, corpus, commits[id], cancelled);
        if (!commit) {
            Diagnostic& error = commit.error();
            if (error.cause != Cause::Interrupted) {
                error.message = fmt::format("corpus {} cannot be fetched from {}: {}", id,
                                            withoutCredentials(corpus.url), error.message);
                error.hint =
                    pinned ? "To use the repository's newest commit, delete the corpus from contend.lock." : "";
            }
            return Refusal(error);
        }
        commits[id] = *commit;
        if (!pinned && pinning == Pinning::Write) {
            TRY(writePins(plan.manifest, commits));
        }
        fetched.push_back({id, withoutCredentials(corpus.url), *commit, corpus.license, corpus.publishable});
    }
    return fetched;
}

Result<> cloneCorpus(const CorpusInfo& corpus, const Path& target, const Cancelled& cancelled) {
    const Path cached = cachedCorpus(corpus.commit);
    Result<> cloned = fetchCommit(target, fetchAddress("/", cached), corpus.commit, false, cancelled);
    if (!cloned) {
        cloned.error().hint = fmt::format("If the download in {} is damaged, delete that folder.", cached.string());
        return cloned;
    }
    TRY(git(target, {"-c", "core.autocrlf=false", "checkout", "--quiet", "--detach", corpus.commit}, cancelled));
    if (TRY(git(target, {"rev-parse", "HEAD"})) != corpus.commit) {
        return refuse(Subject::Corpus, Cause::Prerequisite,
                      fmt::format("the clone of corpus {} is not at commit {}", corpus.id, corpus.commit));
    }
    return {};
}

} // namespace contend
