// The smallest program there is, to see what a harness adds to time and memory.

int main() {
    return 0;
}
