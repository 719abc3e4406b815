"""The program that `compiling.py` starts. For each line that names a kernel, it compiles that into
the cache and answers with a line."""

import gc
from pkgutil import resolve_name

from wordsdb.basics.child_processes import connect_to_parent


def main() -> None:
    gc.disable()  # the process is short-lived, and collecting takes a twentieth of its time
    names, answers = connect_to_parent()
    while True:
        resolve_name(names.get()).load()
        answers.write(b"\n")
        answers.flush()


if __name__ == "__main__":
    main()
