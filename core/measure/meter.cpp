#include "core/measure/meter.h"

#include "core/base/digest.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>
#include <cmath>

namespace contend {
namespace {

template <class Frame>
std::string_view bytesOf(const Frame& frame) {
    return {reinterpret_cast<const char*>(&frame), sizeof frame};
}

void encodeRequest(std::string& frame, const Invocation& invocation) {
    frame.assign(sizeof(wire::Request), '\0');
    const auto add = [&](const std::string& text) { frame.append(text.c_str(), std::strlen(text.c_str()) + 1); };
    add(invocation.program);
    add(invocation.folder);
    add(invocation.stdinFile);
    std::ranges::for_each(invocation.arguments, add);
    std::ranges::for_each(invocation.environment, add);
    const double timeoutNs = std::clamp(invocation.timeoutSeconds.value_or(0) * 1e9, 0.0, 1e18);
    const wire::Request request{.hasTask = invocation.task ? 1U : 0U,
                                .arguments = static_cast<std::uint32_t>(invocation.arguments.size()),
                                .variables = static_cast<std::uint32_t>(invocation.environment.size()),
                                .stringBytes = frame.size() - sizeof(wire::Request),
                                .taskBytes = invocation.task ? invocation.task->size() : 0,
                                .timeoutNs = static_cast<std::int64_t>(std::ceil(timeoutNs)),
                                .stdoutLimit = invocation.stdoutLimit,
                                .stderrLimit = limits::streamBytes};
    frame.replace(0, sizeof request, bytesOf(request));
    if (invocation.task) {
        frame += *invocation.task;
    }
}

std::string describeEnd(const wire::Reply& reply, const Invocation& invocation) {
    const auto limit = [](std::string_view stream, std::size_t bytes) {
        return fmt::format("passed the limit of {} MiB on {}", bytes / limits::mebibyte, stream);
    };
    const auto unstarted = [&](const std::string& what) {
        return fmt::format("could not start: {}: {}", what, systemError(reply.code));
    };
    switch (reply.end) {
    case wire::End::Exited:
        return "exited " + std::to_string(reply.code);
    case wire::End::Signalled:
        return "ended by signal " + std::to_string(reply.code);
    case wire::End::TimedOut:
        return fmt::format("timed out after {} s", invocation.timeoutSeconds.value_or(0));
    case wire::End::StdoutLimit:
        return limit("stdout", invocation.stdoutLimit);
    case wire::End::StderrLimit:
        return limit("stderr", limits::streamBytes);
    case wire::End::NoProgram:
        return unstarted(invocation.program.empty() ? invocation.arguments.front() : invocation.program);
    case wire::End::NoFolder:
        return unstarted("working directory " + invocation.folder);
    case wire::End::NoStdin:
        return unstarted("stdin " + invocation.stdinFile);
    default:
        return "was skipped";
    }
}

bool holdsNul(const Invocation& invocation) {
    const auto holds = [](const std::string& text) { return text.find('\0') != std::string::npos; };
    return std::ranges::any_of(invocation.arguments, holds) || std::ranges::any_of(invocation.environment, holds);
}

} // namespace

Meter::Meter(std::vector<unsigned> cpus) : m_cpus(std::move(cpus)) {}

Meter::~Meter() {
    shutDown();
}

void Meter::shutDown() {
    if (m_process) {
        m_process->closeWriteChannel();
        m_process->waitForFinished();
        m_process.reset();
        removeTree(m_scratch);
    }
}

Result<> Meter::start() {
    if (m_process) {
        return {};
    }
    m_scratch = Path(QDir::tempPath().toStdString()) / (wire::scratchPrefix + randomHex(16));
    TRY(makePrivateFolder(m_scratch));
    QStringList arguments{qt(m_scratch.native())};
    for (const unsigned cpu : m_cpus) {
        arguments << QString::number(cpu);
    }
    const QString program = QDir::cleanPath(QCoreApplication::applicationDirPath() + "/" CONTEND_METER);
    m_process = std::make_unique<QProcess>();
    // The environment would lie on the meter's stack, and so count into each contender's peak.
    QProcessEnvironment environment;
    environment.insert("LC_ALL", "C");
    m_process->setProcessEnvironment(environment);
    m_process->setProcessChannelMode(QProcess::ForwardedErrorChannel);
    m_process->start(program, arguments);
    if (!m_process->waitForStarted(-1)) {
        const std::string why = m_process->errorString().toStdString();
        shutDown();
        return refuse(Subject::Executor, Cause::Prerequisite,
                      fmt::format("{} cannot be started ({}); install Contend again", program.toStdString(), why));
    }
    return {};
}

Result<Path> Meter::scratch() {
    TRY(start());
    return m_scratch;
}

bool Meter::await(std::size_t bytes, const std::function<bool()>& cancelled) {
    for (bool told = false; static_cast<std::size_t>(m_process->bytesAvailable()) < bytes;) {
        if (m_process->waitForReadyRead(100)) {
            continue;
        }
        if (m_process->state() == QProcess::NotRunning) {
            return false;
        }
        if (!told && cancelled && cancelled()) {
            const wire::Request cancel{.order = wire::Order::Cancel};
            m_process->write(bytesOf(cancel).begin(), sizeof cancel);
            told = true;
        }
    }
    return true;
}

Result<Stream> Meter::receive(const wire::StreamReply& stream) {
    if (stream.descriptor >= 0) {
        return Stream(TRY(File::openToRead(fmt::format("/proc/{}/fd/{}", m_process->processId(), stream.descriptor))));
    }
    if (!await(stream.bytes, {})) {
        return refuse(Subject::Executor, Cause::Prerequisite, "the meter ended in the middle of an answer");
    }
    std::string bytes(stream.bytes, '\0');
    if (!bytes.empty()) {
        m_process->read(bytes.data(), static_cast<qint64>(bytes.size()));
    }
    return Stream(std::move(bytes));
}

Result<Measurement> Meter::run(const Invocation& invocation, const std::function<bool()>& cancelled) {
    Measurement measurement;
    if (holdsNul(invocation)) {
        measurement.reply.end = wire::End::NoProgram;
        measurement.ended = "could not start: an argument or a variable holds a NUL character";
        return measurement;
    }
    TRY(start());
    encodeRequest(m_frame, invocation);
    m_process->write(m_frame.data(), static_cast<qint64>(m_frame.size()));
    wire::Reply& reply = measurement.reply;
    if (!await(sizeof reply, cancelled)) {
        const bool killed = m_process->exitStatus() == QProcess::CrashExit;
        shutDown();
        if (!killed) {
            return refuse(Subject::Executor, Cause::Prerequisite,
                          "the meter could not set itself up; it needs Linux 5.3 or later, and free descriptors");
        }
        return Measurement{.meterLost = true, .ended = "ended together with its meter, which was killed"};
    }
    m_process->read(reinterpret_cast<char*>(&reply), sizeof reply);
    measurement.streams.out = TRY(receive(reply.out));
    measurement.streams.err = TRY(receive(reply.err));
    if (reply.end == wire::End::SpoolFailed) {
        return cannotWrite(m_scratch, reply.code);
    }
    if (reply.end == wire::End::MeterFailed) {
        return refuse(Subject::Executor, Cause::Prerequisite,
                      fmt::format("this machine could not start and watch a process ({})", systemError(reply.code)));
    }
    measurement.ended = describeEnd(reply, invocation);
    return measurement;
}

} // namespace contend
