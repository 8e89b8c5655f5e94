#pragma once

#include <QCoreApplication>

namespace contend {

/// While one lives, `translate` answers in English on this thread. Stored files and exports are written under it.
class EnglishOnly {
public:
    EnglishOnly() { ++s_depth; }

    ~EnglishOnly() { --s_depth; }
    Q_DISABLE_COPY_MOVE(EnglishOnly)

    static bool active() { return s_depth > 0; }

private:
    static inline thread_local int s_depth = 0;
};

/// For sentences that the window shares with the terminal and the reports. lupdate collects calls of this name.
inline QString translate(const char* context, const char* text) {
    return EnglishOnly::active() ? QString::fromUtf8(text) : QCoreApplication::translate(context, text);
}

} // namespace contend
