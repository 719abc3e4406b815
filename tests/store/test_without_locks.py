"""A file system that cannot lock files, as a library that fails each attempt pretends to be."""

import errno
import os
import shutil
import subprocess
import sys

import pytest

NO_LOCKS = """
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>

int failing(int file, int command, void *argument) {
    if (command == F_SETLK || command == F_GETLK) {
        errno = atoi(getenv("LOCK_ERRNO"));
        return -1;
    }
    int (*real)(int, int, void *) = dlsym(RTLD_NEXT, "fcntl");
    return real(file, command, argument);
}
int fcntl(int, int, ...) __attribute__((alias("failing")));
int fcntl64(int, int, ...) __attribute__((alias("failing")));
"""
ATTEMPTS = """
import os, sys, wordsdb
for os.environ["LOCK_ERRNO"], path in zip(sys.argv[1::2], sys.argv[2::2]):
    try:
        wordsdb.WordsDB(path).sql("CREATE TABLE mine (n INT)", write=True)
    except wordsdb.WordsDBError as error:
        print(error.kind, error)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has LD_PRELOAD")
@pytest.mark.skipif(not shutil.which("cc"), reason="there is no C compiler")
def test_the_file_system_is_blamed_and_no_process(db, tmp_path):
    build = ["cc", "-D_GNU_SOURCE", "-shared", "-fPIC", "-xc", "-", "-o", "no_locks.so", "-ldl"]
    subprocess.run(build, input=NO_LOCKS, text=True, check=True)
    new = tmp_path / "new" / "words.duckdb"
    cases = [(errno.ENOLCK, db.path), (errno.ENOTSUP, db.path), (errno.ENOSYS, new)]
    said = subprocess.check_output(
        [sys.executable, "-c", ATTEMPTS, *(str(part) for case in cases for part in case)],
        env=os.environ | {"LD_PRELOAD": str(tmp_path / "no_locks.so"), "WORDSDB_WAIT": "0"},
        text=True,
    )
    for line, (number, path) in zip(said.splitlines(), cases, strict=True):
        assert line.startswith(f"failure {path} is on a file system that cannot lock files")
        assert os.strerror(number) in line
    assert list(new.parent.iterdir()) == []
