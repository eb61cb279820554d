"""usage: stack.py MIB SCRIPT [ARGUMENT...]

Runs a script in a thread with a large stack, where the system gives the main thread none.
Every run pays for what this imports, so it does without `runpy`.
"""

import sys
import threading
from types import ModuleType

# On Windows, Python takes less than 256 MiB.
MOST_MIB = 255 if sys.platform == "win32" else 1 << 20


def run(path: str, exits: "list[SystemExit]") -> None:
    """Runs the script as the main module. If it fails or exits, that is added to `exits`."""
    module = sys.modules["__main__"] = ModuleType("__main__")
    module.__file__ = path
    with open(path, "rb") as file:
        source = file.read()
    try:
        exec(compile(source, path, "exec"), vars(module))  # noqa: S102
    except SystemExit as exit_request:
        exits.append(exit_request)
    except BaseException as error:  # noqa: BLE001
        exits.append(SystemExit(1))
        # The first frame is this one.
        frames = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(frames), frames)


def main(mib: int) -> None:
    del sys.argv[:2]
    threading.stack_size(min(mib, MOST_MIB) << 20)
    exits: list[SystemExit] = []
    thread = threading.Thread(target=run, args=(sys.argv[0], exits))
    thread.start()
    thread.join()
    if exits:
        raise exits[0]


if __name__ == "__main__":
    main(int(sys.argv[1]))
