import io
import os
import sys
from pathlib import Path

import pytest

from wordsdb.basics import child_processes
from wordsdb.basics.pipes import PipeWriter, is_ready

CHILD = """
import os, sys
from wordsdb.basics.child_processes import connect_to_parent
lines, answers = connect_to_parent()
print("noise", flush=True)
answers.write(f"{lines.get()} {sys.stdin.read()!r} {os.getpid()}\\n".encode())
answers.flush()
lines.get()
"""


def test_a_pipe_is_ready_when_it_has_data_or_has_ended():
    reading, writing = os.pipe()
    with os.fdopen(reading, "rb") as pipe:
        assert not is_ready(pipe, 0.01)
        os.write(writing, b"x")
        assert is_ready(pipe, 0) and pipe.read1() == b"x" and not is_ready(pipe, 0)
        os.close(writing)
        assert is_ready(pipe, 0)


def test_a_file_is_always_ready():
    with Path(__file__).open("rb") as file:
        assert is_ready(file, 0) and is_ready(io.BytesIO(), 0)


def test_a_pipe_without_a_reader_is_broken():
    reading, writing = os.pipe()
    os.close(reading)
    with PipeWriter(writing, "w") as pipe, pytest.raises(BrokenPipeError):
        pipe.write(b"x")


def test_a_child_keeps_its_pipes_from_libraries_and_ends_with_its_input(tmp_path):
    (tmp_path / "child.py").write_text(CHILD)
    with child_processes.start("child", [str(tmp_path), *sys.path]) as child:
        child.stdin.write("λόγος\n".encode())
        assert child.stdout.readline().decode() == f"λόγος '' {child.pid}\n"
    assert child.returncode == 0
