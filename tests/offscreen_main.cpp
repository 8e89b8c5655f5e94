#include "tests/support/registry.h"
#include "tests/ui_support/offscreen.h"

int main(int argc, char** argv) {
    return contend::test::withOffscreenApplication(argc, argv, contend::test::runNamedTest);
}
