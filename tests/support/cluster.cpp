#include "tests/support/cluster.h"

#include <QStandardPaths>
#include <unistd.h>

namespace contend::test {

Cluster::~Cluster() {
    m_daemons.closeWriteChannel();
    m_daemons.waitForFinished(60'000);
}

QString Cluster::whyImpossible() const {
    if (QStandardPaths::findExecutable("slurmctld", {"/usr/sbin"}).isEmpty()) {
        return "Slurm is not installed; packaging/install-dependencies.sh slurm installs it";
    }
    if (::geteuid() != 0 || m_files.shell("unshare --net true").exitCode != 0) {
        return "a Slurm of its own needs root and a network namespace";
    }
    return {};
}

QString Cluster::start() {
    m_daemons.start("unshare", {"--net", qt(sourcePath("tests/runner/cluster.sh").native()),
                                qt(canonical(m_files.path("..")).native())});
    m_daemons.waitForReadyRead(200'000);
    return m_daemons.readAllStandardOutput() == "ready\n" ? QString()
                                                          : "Slurm did not start: " + m_daemons.readAllStandardError();
}

Strings Cluster::inside() const {
    return {"nsenter", fmt::format("--net=/proc/{}/ns/net", m_daemons.processId()), "env",
            "SLURM_CONF=" + m_files.path("../slurm.conf").lexically_normal().string()};
}

Path Cluster::commands() const {
    for (const std::string name : {"sbatch", "scancel", "scontrol", "squeue"}) {
        m_files.write("bin/" + name,
                      fmt::format("#!/bin/sh\nexec {} /usr/bin/{} \"$@\"\n", shellQuoted(inside()), name));
    }
    return m_files.path("bin");
}

} // namespace contend::test
