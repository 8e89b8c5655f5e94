#include "core/prepare/machine.h"

#include "core/base/limits.h"
#include "core/base/units.h"

#include <QSysInfo>
#include <sched.h>

namespace contend {
namespace {

/// The value of a `name : value` line of a file in /proc.
std::string systemField(const std::string& text, std::string_view name) {
    for (const std::string_view line : split(text, '\n')) {
        if (const std::size_t colon = line.find(':'); trimmed(line.substr(0, colon)) == name) {
            return std::string(trimmed(line.substr(colon + 1)));
        }
    }
    return {};
}

double leadingNumber(std::string_view text) {
    return parseNumber(text.substr(0, text.find(' '))).value_or(0);
}

double memoryField(const Path& root, std::string_view name) {
    return leadingNumber(systemField(readSystemFile(root / "proc/meminfo"), name)) * limits::kibibyte;
}

std::vector<unsigned> allowedCpus() {
    cpu_set_t set;
    CPU_ZERO(&set);
    ::sched_getaffinity(0, sizeof set, &set);
    std::vector<unsigned> cpus;
    for (unsigned cpu = 0; cpu < CPU_SETSIZE; ++cpu) {
        if (CPU_ISSET(cpu, &set)) {
            cpus.push_back(cpu);
        }
    }
    return cpus;
}

std::string cpuName(const Path& root) {
    const std::string info = readSystemFile(root / "proc/cpuinfo");
    const std::string model = systemField(info, "model name");
    // Arm names its processors by number only.
    return model.empty() ? join({systemField(info, "CPU implementer"), systemField(info, "CPU part")}, " ") : model;
}

} // namespace

Machine describeMachine(const Path& root) {
    return {.os = QSysInfo::prettyProductName().toStdString(),
            .kernel = QSysInfo::kernelVersion().toStdString(),
            .architecture = QSysInfo::currentCpuArchitecture().toStdString(),
            .cpu = cpuName(root),
            .cores = static_cast<unsigned>(allowedCpus().size()),
            .memoryBytes = static_cast<std::size_t>(memoryField(root, "MemTotal")),
            .load = leadingNumber(readSystemFile(root / "proc/loadavg"))};
}

std::vector<NoiseSource> findNoise(const Path& root) {
    std::vector<NoiseSource> noise;
    const std::vector<unsigned> cpus = allowedCpus();
    const double load = leadingNumber(readSystemFile(root / "proc/loadavg"));
    if (load > std::max(1.0, 0.5 * static_cast<double>(cpus.size()))) {
        noise.push_back({fmt::format("the load is {:.1f} on {} cores", load, cpus.size()),
                         "Close other programs, or wait until they finish."});
    }
    for (const unsigned cpu : cpus) {
        const std::string governor =
            readSystemFile(root / fmt::format("sys/devices/system/cpu/cpu{}/cpufreq/scaling_governor", cpu));
        if (!governor.empty() && governor != "performance") {
            noise.push_back({fmt::format("the CPU governor is {}, so the clock speed follows the load", governor),
                             "Set it with: sudo cpupower frequency-set --governor performance"});
            break;
        }
    }
    if (std::ranges::any_of(entriesOf(root / "sys/class/power_supply"), [](const Path& supply) {
            return readSystemFile(supply / "status") == "Discharging" && readSystemFile(supply / "scope") != "Device";
        })) {
        noise.push_back({"the machine runs on its battery, which limits the CPU", "Plug it in."});
    }
    if (const double free = memoryField(root, "MemAvailable"); free > 0 && free < limits::gibibyte) {
        noise.push_back({fmt::format("only {} of memory is free", formatValue(free, "bytes")),
                         "Close other programs, so that inputs stay cached and nothing is swapped."});
    }
    return noise;
}

std::string hostName() {
    const QString node = qEnvironmentVariable("SLURMD_NODENAME");
    return (node.isEmpty() ? QSysInfo::machineHostName() : node).toStdString();
}

Result<std::vector<std::vector<unsigned>>> shareCpus(unsigned jobs) {
    std::vector<std::vector<unsigned>> shares(std::max(jobs, 1U));
    if (jobs <= 1) {
        return shares;
    }
    const std::vector<unsigned> cpus = allowedCpus();
    if (jobs > cpus.size()) {
        return refuse(
            Subject::Executor, Cause::Prerequisite,
            fmt::format("--jobs {} needs a core for each job, and this process may use {}", jobs, cpus.size()));
    }
    std::map<std::string, std::vector<unsigned>> cores;
    for (const unsigned cpu : cpus) {
        const std::string siblings =
            readSystemFile(fmt::format("/sys/devices/system/cpu/cpu{}/topology/thread_siblings_list", cpu));
        cores[siblings].push_back(cpu);
    }
    if (cores.size() < jobs) {
        cores.clear();
        std::ranges::for_each(cpus, [&](unsigned cpu) { cores[std::to_string(cpu)] = {cpu}; });
    }
    // Equal shares, even if that leaves a core idle: a case must not depend on which job took it.
    auto core = cores.begin();
    for (std::vector<unsigned>& share : shares) {
        for (std::size_t count = cores.size() / jobs; count > 0; --count, ++core) {
            share.insert(share.end(), core->second.begin(), core->second.end());
        }
    }
    return shares;
}

} // namespace contend
