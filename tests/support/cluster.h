#pragma once

#include "tests/support/sandbox.h"

namespace contend::test {

/// A real Slurm of two nodes, in a network of its own, for as long as this lives.
class Cluster {
public:
    Cluster() = default;
    ~Cluster();
    Q_DISABLE_COPY_MOVE(Cluster)

    /// Empty where this machine can have one.
    [[nodiscard]] QString whyImpossible() const;
    /// Answers what went wrong, or nothing.
    QString start();

    /// The words that run a command inside its network.
    [[nodiscard]] Strings inside() const;
    /// A folder for PATH, with Slurm's commands for a process that stays outside.
    [[nodiscard]] Path commands() const;

private:
    Sandbox m_files;
    QProcess m_daemons;
};

} // namespace contend::test

/// Skips the test where there can be no cluster, unless CONTEND_REQUIRE_SLURM is set.
#define START_CLUSTER(cluster)                                                                                         \
    do {                                                                                                               \
        const QString why = (cluster).whyImpossible();                                                                 \
        if (!why.isEmpty() && !qEnvironmentVariableIsSet("CONTEND_REQUIRE_SLURM")) {                                   \
            QSKIP(qPrintable(why));                                                                                    \
        }                                                                                                              \
        QCOMPARE(why.isEmpty() ? (cluster).start() : why, QString());                                                  \
    } while (false)
