"""Calls solution(board) of the file named, and writes the result where prints cannot spoil it."""

import json
import runpy
import sys


def main(path: str) -> None:
    with open("input.txt", encoding="ascii") as source:
        board = json.load(source)
    names = runpy.run_path(path, run_name="solution")
    if "solution" not in names:
        with open("judge-no-function", "w", encoding="utf-8") as target:
            target.write("solution(board)")
        sys.exit(1)
    result = names["solution"](board)
    with open("judge-result", "w", encoding="utf-8") as target:
        print(result, file=target)


if __name__ == "__main__":
    main(sys.argv[1])
