#!/usr/bin/env python3
"""Measures how many planted bugs `puzzle-judge --suggest` fixes, and how fast."""

import argparse
import json
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
LANGUAGES = {".py": "Python", ".js": "JavaScript", ".java": "Java", ".cpp": "C++"}
FAILURES = {"WA", "RE", "TLE"}


class BenchmarkError(Exception):
    """The benchmark cannot go on, so it gives no figures."""


@dataclass(frozen=True)
class Bug:
    """A correct solution's text, with and without one planted bug."""

    label: str
    solution: Path
    right: str
    wrong: str


@dataclass(frozen=True)
class Result:
    """The outcome of one run of `--suggest`."""

    language: str
    seconds: float
    fixed: bool
    outcome: str


def load_entries() -> Iterator[tuple[str, dict[str, str]]]:
    for group in ("tuning", "held-out"):
        for entry in tomllib.loads((HERE / f"{group}.toml").read_text("utf-8"))["bug"]:
            yield group, entry


def load_bugs() -> list[Bug]:
    bugs = []
    for group, entry in load_entries():
        label = f"{group}/{entry['file']}:{entry['name']}"
        solution = HERE / "solutions" / entry["file"]
        right = solution.read_text("utf-8")
        if (count := right.count(entry["old"])) != 1:
            raise BenchmarkError(f"{label}: the old text occurs {count} times")
        wrong = right.replace(entry["old"], entry["new"])
        bugs.append(Bug(label, solution, right, wrong))
    return bugs


@contextmanager
def planted(bug: Bug) -> Iterator[Path]:
    """Writes the wrong file to a temporary folder, with no hint in its name."""
    with tempfile.TemporaryDirectory(prefix="bug-") as folder:
        file = Path(folder, bug.solution.name)
        file.write_bytes(bug.wrong.encode())
        yield file


def judge(program: str, file: Path, *flags: str) -> dict[str, Any]:
    """Judges a file on the problem whose number starts its name."""
    problem = file.name.partition("-")[0]
    done = subprocess.run(
        [program, problem, str(file), *flags, "--json"],
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    try:
        report: dict[str, Any] = json.loads(done.stdout)
    except json.JSONDecodeError:
        message = f"no verdict on {file.name}: {done.stderr.strip()}"
        raise BenchmarkError(message) from None
    return report


def apply_diff(file: Path, diff: str) -> bool:
    done = subprocess.run(
        ["patch", "--force", file.name],
        cwd=file.parent,
        input=diff.encode(),
        capture_output=True,
        check=False,
    )
    return done.returncode == 0


def without_spaces(source: str, suffix: str) -> list[tuple[str, str]]:
    """Drops white space, except for Python's indentation, which can be the bug."""
    if suffix != ".py":
        return [("", "".join(source.split()))]
    return [
        (line.removesuffix(line.lstrip()), "".join(line.split()))
        for line in source.splitlines()
        if line.strip()
    ]


def confirm(
    program: str, bug: Bug, file: Path, report: dict[str, Any]
) -> tuple[bool, str]:
    """Tells whether the report's suggestion fixes the file, and what happened."""
    if report["verdict"] not in FAILURES:
        return False, f"the buggy file got {report['verdict']}"
    if report["suggestion"] is None:
        return False, "no suggestion"
    if not apply_diff(file, report["suggestion"]["diff"]):
        return False, "the diff does not apply"
    patched = without_spaces(file.read_text("utf-8"), file.suffix)
    if patched == without_spaces(bug.right, file.suffix):
        return True, "fixed, as the original"
    verdict = judge(program, file)["verdict"]
    if verdict == "AC":
        return True, "fixed, another way"
    return False, f"the patched file got {verdict}"


def measure(program: str, bug: Bug) -> Result:
    with planted(bug) as file:
        start = time.monotonic()
        report = judge(program, file, "--suggest")
        seconds = time.monotonic() - start
        fixed, outcome = confirm(program, bug, file, report)
    return Result(LANGUAGES[file.suffix], seconds, fixed, outcome)


def summarise(title: str, results: list[Result]) -> None:
    """Prints the share fixed, and the median time of all runs, fixed or not."""
    fixed = sum(result.fixed for result in results)
    median = statistics.median(result.seconds for result in results)
    share = f"{fixed:2} of {len(results):2} fixed ({fixed / len(results):4.0%})"
    print(f"{title:10}  {share}, median {median:.1f} s")


def benchmark(program: str, bugs: list[Bug]) -> None:
    width = max(len(bug.label) for bug in bugs)
    results = []
    for bug in bugs:
        result = measure(program, bug)
        results.append(result)
        row = f"{bug.label:{width}}  {result.seconds:6.1f} s  {result.outcome}"
        print(row, flush=True)
    print()
    for language in LANGUAGES.values():
        if own := [result for result in results if result.language == language]:
            summarise(language, own)
    summarise("All", results)


def check(program: str, bugs: list[Bug]) -> bool:
    """Tells whether each solution is accepted, and fails with each of its bugs."""
    width = max(len(bug.label) for bug in bugs)

    def expect(label: str, file: Path, verdicts: set[str]) -> bool:
        verdict = judge(program, file)["verdict"]
        good = verdict in verdicts
        print(f"{label:{width}}  {verdict}{'' if good else '  UNEXPECTED'}", flush=True)
        return good

    solutions = sorted({bug.solution for bug in bugs})
    checks = [expect(file.name, file, {"AC"}) for file in solutions]
    for bug in bugs:
        with planted(bug) as file:
            checks.append(expect(bug.label, file, FAILURES))
    print(f"\n{sum(checks)} of {len(checks)} as expected")
    return all(checks)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("judge", help="the path of puzzle-judge")
    parser.add_argument(
        "filters",
        nargs="*",
        default=[],
        help="run only the bugs whose SET/FILE:NAME contains one of these",
    )
    parser.add_argument(
        "--check",
        action="store_true",
        help="instead, confirm that each solution is accepted, and fails with each bug",
    )
    args = parser.parse_intermixed_args()
    try:
        bugs = [
            bug
            for bug in load_bugs()
            if not args.filters or any(part in bug.label for part in args.filters)
        ]
        if not bugs:
            raise BenchmarkError("no bug matches the filters")
        if args.check:
            return 0 if check(args.judge, bugs) else 1
        if shutil.which("patch") is None:
            raise BenchmarkError("`patch` is not installed")
        benchmark(args.judge, bugs)
    except (BenchmarkError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
