"""usage: serve.py [function]

Runs each file that is named on standard input as if in a process of its own, and says if it failed.
Where there is `fork`, each run has a copy of this process. Every start pays for what this imports.
"""

from __future__ import annotations

import os
import sys

# A fork has these already if its file names them.
PRELOADED = "bisect collections copy decimal fractions functools heapq itertools json math random re string typing"
TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType


def redirect(descriptor: int, path: str, flags: int) -> None:
    opened = os.open(path, flags)
    # The last solution may have closed the descriptor, which makes it the first that is free.
    if opened != descriptor:
        os.dup2(opened, descriptor)
        os.close(opened)


def load(path: str) -> CodeType | None:
    try:
        with open(path, encoding="utf-8") as source:
            code = compile(source.read(), path, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
    for name in set(code.co_names).intersection(PRELOADED.split()):
        __import__(name)
    return code


def run(code: CodeType, is_function: bool) -> None:
    module = sys.modules["__main__"] = type(sys)(
        "solution" if is_function else "__main__"
    )
    try:
        exec(code, vars(module))  # noqa: S102
        if threading := sys.modules.get("threading"):
            for thread in threading.enumerate():
                if thread is not threading.current_thread() and not thread.daemon:
                    thread.join()
        if is_function:
            with open("input.txt", encoding="ascii") as source:
                result = module.solution(__import__("json").load(source))
            with open("judge-result", "w", encoding="utf-8") as target:
                print(result, file=target)
    finally:
        # Closes what the solution left open now, and not during the next one.
        vars(module).clear()


def fails(code: CodeType, is_function: bool) -> bool:
    redirect(0, "input.txt", os.O_RDONLY)
    redirect(1, "judge-stdout", os.O_WRONLY)
    sys.stdin = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115
    depth = sys.getrecursionlimit()
    try:
        with open(1, "w", encoding="utf-8", closefd=False) as sys.stdout:
            run(code, is_function)
    except SystemExit as ending:
        return ending.code not in (None, 0)
    except BaseException:  # noqa: BLE001
        return True
    finally:
        sys.setrecursionlimit(depth)
    return False


def main(is_function: bool) -> None:
    requests, replies = open(os.dup(0), encoding="utf-8"), os.dup(1)  # noqa: SIM115
    last, code = "", None
    if is_function:
        __import__("json")
    os.write(replies, b"ready\n")
    for request in requests:
        if request != last:
            last, code = request, load(request.rstrip("\n").split("\t")[-1])
        if code is None or not hasattr(os, "fork"):
            has_failed = code is None or fails(code, is_function)
        elif child := os.fork():
            has_failed = os.waitpid(child, 0)[1] != 0
        else:
            os._exit(fails(code, is_function))
        os.write(replies, b"%d\n" % has_failed)


if __name__ == "__main__":
    main("function" in sys.argv)
