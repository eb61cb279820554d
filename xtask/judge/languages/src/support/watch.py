"""usage: watch.py SCRIPT [ARGUMENT...]

Runs a script, and writes to judge-seen what the solution does. The file judge-watch holds the side of
the largest table to watch, or 0 to sample the line that is running instead. `submission/watch.rs`
describes the output.
"""

import dis
import os
import runpy
import sys
import threading
import time
from itertools import islice
from types import FrameType
from typing import Any, TextIO

SOLUTION = "solution.py"
MOST_EVENTS = 150_000
SAMPLE_SECONDS = 0.004
ROWS = (list, tuple, str)
CELLS = (int, str)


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


class Watcher:
    """Looks at every table in scope before each line, and reports those that have changed."""

    def __init__(self, out: TextIO, side: int) -> None:
        self.out, self.side = out, side
        # By `id`: the table itself, so that no other takes its id; its number; and its last cells.
        self.tables: dict[int, tuple[Any, int, Any]] = {}
        self.lines_since_change: set[int] = set()
        self.previous_line = self.events = 0

    def trace(self, frame: FrameType, event: str, argument: Any) -> Any:
        if not frame.f_code.co_filename.endswith(SOLUTION):
            return None
        values = [*frame.f_globals.values(), *frame.f_locals.values(), argument]
        for value in values:
            kind = type(value)
            if kind is list or kind is tuple:
                self.look_at(value, value)
            elif kind.__name__ == "ndarray" and value.ndim == 2:
                self.look_at(value, value[: self.side, : self.side].tolist())
            elif kind.__module__ in ("__main__", "solution"):
                values.extend(
                    x
                    for x in getattr(value, "__dict__", {}).values()
                    if type(x) is list
                )
        # A return is told from the line that it is on by its sign.
        line = -line_of(frame) if event == "return" else line_of(frame)
        if line not in self.lines_since_change:
            self.lines_since_change.add(line)
            self.emit(f"L {line}")
        caller = frame.f_back if event == "return" else frame
        if event != "call" and caller and caller.f_code.co_filename.endswith(SOLUTION):
            self.previous_line = caller.f_lineno
        return self.trace

    def look_at(self, table: Any, rows: Any) -> None:
        if not rows or type(rows[0]) not in ROWS:
            return
        try:
            cells = [row[: self.side] for row in islice(rows, self.side)]
        except (TypeError, KeyError):
            return
        _, number, last = self.tables.get(id(table), (None, len(self.tables), None))
        if cells == last:
            return
        self.tables[id(table)] = (table, number, cells)
        flat = [cell for row in cells for cell in row]
        is_rectangle = all(len(row) == len(cells[0]) for row in cells)
        if flat and is_rectangle and all(isinstance(cell, CELLS) for cell in flat):
            words = " ".join(str(cell).strip() or "_" for cell in flat)
            self.lines_since_change.clear()
            self.emit(
                f"T {number} {self.previous_line} {len(cells)} {len(cells[0])} {words}"
            )

    def emit(self, line: str) -> None:
        self.out.write(line + "\n")
        self.events += 1
        if self.events == MOST_EVENTS:
            self.out.flush()
            os._exit(0)


def sample(out: TextIO) -> None:
    while True:
        time.sleep(SAMPLE_SECONDS)
        for innermost in sys._current_frames().values():
            frame: FrameType | None = innermost
            while frame and not frame.f_code.co_filename.endswith(SOLUTION):
                frame = frame.f_back
            if frame:
                print("L", line_of(frame), file=out, flush=True)


def main() -> None:
    sys.argv = sys.argv[1:]
    with open("judge-watch", encoding="ascii") as request:
        side = int(request.read())
    out = open("judge-seen", "w", encoding="utf-8")  # noqa: SIM115
    if side == 0:
        threading.Thread(target=sample, args=[out], daemon=True).start()
    else:
        trace = Watcher(out, side).trace
        threading.settrace(trace)
        sys.settrace(trace)
    try:
        runpy.run_path(sys.argv[0], run_name="__main__")
    except SystemExit:
        pass
    sys.settrace(None)
    for thread in threading.enumerate():
        if (
            thread not in (threading.current_thread(), threading.main_thread())
            and not thread.daemon
        ):
            thread.join()
    print("END", file=out, flush=True)


if __name__ == "__main__":
    main()
