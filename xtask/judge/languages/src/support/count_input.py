"""Lets the judge count the system call that CPython makes in each `input()`. Loaded as `sitecustomize`.

That call asks whether standard input is a terminal, and only writes can be counted from outside.
So each time that the stream is asked for its number, a byte is written to nowhere.
"""

import os
import sys


def fileno() -> int:
    os.write(nowhere, b"-")
    return 0


if sys.implementation.name == "cpython":
    nowhere = os.open(os.devnull, os.O_WRONLY)
    vars(sys.stdin)["fileno"] = fileno
