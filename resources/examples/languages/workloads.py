"""workloads.py CASE SIZE OUTPUT: prints a checksum and the time that the work took, and writes the checksum to OUTPUT."""

import sys
import time

MODULUS = 2147483647


def primes(size: int) -> int:
    composite = bytearray(size)
    count = 0
    for number in range(2, size):
        if not composite[number]:
            count += 1
            for multiple in range(number * number, size, number):
                composite[multiple] = 1
    return count


def sort(size: int) -> int:
    numbers: list[int] = []
    seed = 1
    for _ in range(size):
        seed = seed * 48271 % MODULUS
        numbers.append(seed)
    numbers.sort()
    checksum = 0
    for number in numbers:
        checksum = (checksum * 31 + number) % MODULUS
    return checksum


def main() -> None:
    name, size, output = sys.argv[1:]
    workload = {"primes": primes, "sort": sort}[name]
    start = time.perf_counter_ns()
    result = workload(int(size))
    elapsed = time.perf_counter_ns() - start
    with open(output, "w", encoding="ascii") as file:
        print(result, file=file)
    print(f"result: {result}\nelapsed_ns: {elapsed}")


if __name__ == "__main__":
    main()
