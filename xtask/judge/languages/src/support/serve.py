"""usage: serve.py [function]

Runs each file that is named on standard input as if in a process of its own, and says if it failed.
"""

import contextlib
import json
import os
import sys
import threading
from typing import Any


def redirect(descriptor: int, path: str, flags: int) -> None:
    opened = os.open(path, flags)
    # The last solution may have closed the descriptor, which makes it the first that is free.
    if opened != descriptor:
        os.dup2(opened, descriptor)
        os.close(opened)


def run(path: str, names: "dict[str, Any]") -> None:
    with open(path, encoding="utf-8") as source:
        exec(compile(source.read(), path, "exec"), names)  # noqa: S102
    for thread in threading.enumerate():
        if thread is not threading.current_thread() and not thread.daemon:
            thread.join()
    if names["__name__"] != "__main__":
        with open("input.txt", encoding="ascii") as source:
            result = names["solution"](json.load(source))
        with open("judge-result", "w", encoding="utf-8") as target:
            print(result, file=target)


def main(is_function: bool) -> None:
    requests, replies = open(os.dup(0), encoding="utf-8"), os.dup(1)  # noqa: SIM115
    depth = sys.getrecursionlimit()
    os.write(replies, b"ready\n")
    for request in requests:
        redirect(0, "input.txt", os.O_RDONLY)
        redirect(1, "judge-stdout", os.O_WRONLY)
        sys.stdin = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115
        sys.stdout = stdout = open(1, "w", encoding="utf-8", closefd=False)  # noqa: SIM115
        names = {"__name__": "solution" if is_function else "__main__"}
        has_failed = False
        try:
            run(request.rstrip("\n"), names)
        except SystemExit as ending:
            has_failed = bool(ending.code)
        except Exception:  # noqa: BLE001
            has_failed = True
        # Closes what the solution left open now, and not during the next one.
        names.clear()
        with contextlib.suppress(OSError):
            stdout.close()
        sys.setrecursionlimit(depth)
        os.write(replies, b"%d\n" % has_failed)


if __name__ == "__main__":
    main("function" in sys.argv)
