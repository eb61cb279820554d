#!/usr/bin/env python3
"""Measures `puzzle-judge --suggest` on the wrong C programs of github.com/jyi/ITSP."""

import argparse
import difflib
import json
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Result:
    """The outcome of one run of `--suggest`."""

    seconds: float
    report: dict[str, Any]
    # The lines that the student went on to change.
    faulty_lines: set[int]

    def is_right_about(self, lines: list[int]) -> bool:
        return not self.faulty_lines.isdisjoint(lines)


def programs(dataset: Path, parity: str, count: int, seed: int) -> list[Path]:
    """Some of the programs whose numbers are even, or odd, drawn at random."""
    remainder = ["even", "odd"].index(parity)
    found = sorted(dataset.glob("Lab-*/*/*_buggy.c"))
    found = [path for path in found if int(path.name.split("_")[0]) % 2 == remainder]
    return random.Random(seed).sample(found, min(count, len(found)))


def code_of(path: Path) -> str:
    """A program without the comment on top, which lists its tests and its verdicts."""
    text = path.read_text("latin-1")
    return re.sub(r"\A/\*numPass.*?^\*/\n", "", text, flags=re.DOTALL | re.MULTILINE)


def changed_lines(wrong: str, right: str) -> set[int]:
    """The lines of `wrong` that differ but for spaces and comments, or have an insertion beside them."""

    def bare(text: str) -> list[str]:
        return [re.sub(r"//.*|/\*.*?\*/|\s", "", line) for line in text.split("\n")]

    old, new = bare(wrong), bare(right)
    lines: set[int] = set()
    matcher = difflib.SequenceMatcher(None, old, new, autojunk=False)
    for tag, start, end, new_start, new_end in matcher.get_opcodes():
        if tag != "equal" and any(old[start:end] + new[new_start:new_end]):
            lines.update(range(start + 1, end + 1) or [start, start + 1])
    return lines


def measure(judge: str, dataset: Path, program: Path) -> Result:
    wrong = code_of(program)
    right = code_of(program.with_name(program.name.replace("buggy", "correct")))
    with tempfile.TemporaryDirectory(prefix="student-") as folder:
        tests = Path(folder, "tests")
        tests.mkdir()
        for file in dataset.glob(f"test/*.{program.parent.name}.*.txt"):
            extension, _, number, _ = file.name.split(".")
            shutil.copy(file, tests / f"{number}.{extension}")
        Path(folder, "a.c").write_text(wrong, "latin-1")
        start = time.monotonic()
        done = subprocess.run(
            [judge, "./tests", "a.c", "--suggest", "--json"],
            cwd=folder,
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
        seconds = time.monotonic() - start
    if not done.stdout:
        sys.exit(f"no verdict on {program}: {done.stderr.strip()}")
    return Result(seconds, json.loads(done.stdout), changed_lines(wrong, right))


def show(program: Path, result: Result) -> None:
    report = result.report
    change = report["suggestion"] or report["partial_fix"]
    outcome = "fixed" if report["suggestion"] else "partly fixed" if change else "-"
    print(f"{program.name}  {report['verdict']:3} {result.seconds:5.1f} s  {outcome}")
    for line in change["diff"].splitlines()[2:] if change else []:
        if line.startswith(("+", "-")):
            print(f"      {line[0]} {line[1:].strip()}")
    sys.stdout.flush()


def summarise(results: list[Result]) -> None:
    """A program that the judge accepts as it is counts as not fixed."""
    fixed = [it for it in results if it.report["suggestion"]]
    accepted = sum(it.report["verdict"] == "AC" for it in results)
    print(f"\n{len(fixed)} of {len(results)} fixed; {accepted} accepted as they are")
    for title, group in ("all runs", results), ("those fixed", fixed):
        if group:
            median = statistics.median(it.seconds for it in group)
            print(f"median of {title}: {median:.1f} s")
    partial = [it for it in results if it.report["partial_fix"]]
    right = sum(it.is_right_about(it.report["partial_fix"]["lines"]) for it in partial)
    print(
        f"{right} of {len(partial)} partial fixes are on a line that the student changed"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("judge", type=Path, help="the path of puzzle-judge")
    parser.add_argument("clone", type=Path, help="a clone of the repository")
    parser.add_argument(
        "parity",
        choices=["even", "odd"],
        help="even to work on the search, and odd to report on it",
    )
    parser.add_argument("--count", type=int, default=60)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    dataset, results = args.clone / "dataset", []
    for program in programs(dataset, args.parity, args.count, args.seed):
        results.append(measure(str(args.judge.resolve()), dataset, program))
        show(program, results[-1])
    summarise(results)


if __name__ == "__main__":
    main()
