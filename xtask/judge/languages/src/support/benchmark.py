"""Prints the least time that a small workload takes, in seconds."""

from time import perf_counter


def seconds() -> float:
    started, table = perf_counter(), [0] * 64
    for i in range(2000):
        table[i % 64] = max(table[i % 63], i * i % 1009)
    return perf_counter() - started


print(min(seconds() for _ in range(40)))
