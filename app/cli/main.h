#pragma once

namespace contend::cli {

/// Every command of the terminal. It makes its own QCoreApplication, and needs no display.
int main(int argc, char** argv);

} // namespace contend::cli
