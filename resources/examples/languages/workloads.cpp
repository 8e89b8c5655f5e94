// workloads CASE SIZE OUTPUT: prints a checksum and the time that the work took, and writes the checksum to OUTPUT.
#include <algorithm>
#include <chrono>
#include <cstdint>
#include <fstream>
#include <future>
#include <iostream>
#include <map>
#include <string>
#include <vector>

namespace {

constexpr std::uint64_t modulus = 2147483647;

std::uint64_t primes(std::size_t size) {
    std::vector<char> composite(size);
    std::uint64_t count = 0;
    for (std::size_t number = 2; number < size; ++number) {
        if (composite[number] == 0) {
            ++count;
            for (std::size_t multiple = number * number; multiple < size; multiple += number) {
                composite[multiple] = 1;
            }
        }
    }
    return count;
}

std::uint64_t sort(std::size_t size) {
    std::vector<std::uint64_t> numbers(size);
    std::uint64_t seed = 1;
    for (std::uint64_t& number : numbers) {
        number = seed = seed * 48271 % modulus;
    }
    std::sort(numbers.begin(), numbers.end());
    std::uint64_t checksum = 0;
    for (const std::uint64_t number : numbers) {
        checksum = (checksum * 31 + number) % modulus;
    }
    return checksum;
}

std::uint64_t threads(std::size_t size) {
    auto other = std::async(std::launch::async, primes, size);
    const std::uint64_t own = primes(size);
    return own + other.get();
}

} // namespace

int main(int argc, char** argv) {
    const std::map<std::string, std::uint64_t (*)(std::size_t)> workloads{
        {"primes", primes}, {"sort", sort}, {"threads", threads}};
    if (argc != 4 || workloads.count(argv[1]) == 0) {
        std::cerr << "usage: workloads primes|sort|threads SIZE OUTPUT\n";
        return 2;
    }
    const auto workload = workloads.at(argv[1]);
    const std::size_t size = std::stoul(argv[2]);
    const auto start = std::chrono::steady_clock::now();
    const std::uint64_t result = workload(size);
    const std::chrono::nanoseconds elapsed = std::chrono::steady_clock::now() - start;
    std::ofstream(argv[3]) << result << '\n';
    std::cout << "result: " << result << "\nelapsed_ns: " << elapsed.count() << '\n';
}
