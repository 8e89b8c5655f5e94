#include "app/cli/main.h"

int main(int argc, char** argv) {
    return contend::cli::main(argc, argv);
}
