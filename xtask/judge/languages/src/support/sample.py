"""usage: sample.py SCRIPT [ARGUMENT...]

Runs a script, and writes the line of the solution that is running to judge-samples, again and again.
"""

import dis
import runpy
import sys
import threading
import time
from types import FrameType
from typing import TextIO

SOLUTION = "solution.py"
SAMPLE_SECONDS = 0.004


def line_of(frame: FrameType) -> int:
    """The jump at the end of a loop may have no line. It gets that of the loop's start."""
    if frame.f_lineno:
        return frame.f_lineno
    jumps = (
        it for it in dis.get_instructions(frame.f_code) if it.opcode in dis.hasjrel
    )
    target = next(
        (it.argval for it in jumps if it.offset == frame.f_lasti), frame.f_lasti
    )
    starts = dis.findlinestarts(frame.f_code)
    lines = [line for offset, line in starts if line and offset <= target]
    return lines[-1] if lines else 0


def sample(out: TextIO) -> None:
    while True:
        time.sleep(SAMPLE_SECONDS)
        for innermost in sys._current_frames().values():
            frame: FrameType | None = innermost
            while frame and not frame.f_code.co_filename.endswith(SOLUTION):
                frame = frame.f_back
            if frame:
                print(line_of(frame), file=out, flush=True)


if __name__ == "__main__":
    sys.argv = sys.argv[1:]
    samples = open("judge-samples", "w", encoding="ascii")  # noqa: SIM115
    threading.Thread(target=sample, args=[samples], daemon=True).start()
    runpy.run_path(sys.argv[0], run_name="__main__")
