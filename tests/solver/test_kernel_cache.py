"""A fault in the cache costs only a recompile, and a change to any input is noticed."""

import ast
import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

import llvmlite
import numba
import pytest

import wordsdb
from wordsdb.solver import kernel_cache
from wordsdb.solver.jit import kernel

PACKAGE = Path(wordsdb.__file__).parent


def double(number):
    return 2 * number


def compiles():
    """Runs a kernel as a new process would. Returns whether it had to be compiled."""
    fresh = kernel(double)
    assert fresh(21) == 42
    return not fresh.stats.cache_hits


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))
    numba.config.reload_config()
    yield tmp_path / "cache"
    monkeypatch.undo()
    numba.config.reload_config()


def files_in(folder):
    return [path for path in folder.rglob("*") if path.is_file()]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: data[:512] + bytes(512) + data[1024:],
        lambda data: data[:-1] + bytes([data[-1] ^ 1]),
    ],
)
def test_a_damaged_file_is_replaced(folder, damage):
    assert [compiles(), compiles()] == [True, False]
    for path in files_in(folder):
        path.write_bytes(damage(path.read_bytes()))
    assert [compiles(), compiles()] == [True, False]


def test_a_file_that_can_be_neither_read_nor_written_is_left(folder):
    compiles()
    for path in files_in(folder):
        path.unlink()
        path.mkdir()
    assert compiles()


def test_a_folder_that_cannot_be_made_gives_way_to_the_next(folder, monkeypatch):
    folder.touch()
    monkeypatch.setattr(kernel_cache, "_folders", lambda: [folder / "a", folder.with_name("b")])
    assert [compiles(), compiles()] == [True, False]


def test_a_full_disk_costs_a_recompile(folder):
    resource = pytest.importorskip("resource", reason="Windows has no ulimit to fill a disk with")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
    try:
        compiles()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert [compiles(), compiles()] == [True, False]


@pytest.mark.parametrize(
    ("owner", "name", "value"),
    [
        (numba, "__version__", "0.1"),
        (llvmlite, "__version__", "0.1"),
        (numba.config, "BOUNDSCHECK", 1),
        (numba.core.codegen.CPUCodegen, "magic_tuple", lambda self: "another processor"),
    ],
)
def test_another_compiler_or_processor_compiles_anew(folder, monkeypatch, owner, name, value):
    compiles()
    monkeypatch.setattr(owner, name, value)
    assert [compiles(), compiles()] == [True, False]


def test_files_unused_for_longest_are_deleted(folder, monkeypatch):
    monkeypatch.setattr(kernel_cache, "MAX_FILES", 2)
    compiles()
    (used,) = files_in(folder)
    os.utime(used, (0, 0))
    for age in (1, 2):
        os.utime(shutil.copy(used, used.with_stem(f"stale{age}")), (age, age))
    assert not compiles()
    kernel(double)(0.5)
    assert len(files_in(folder)) == 2 and used.exists() and not list(folder.rglob("stale*"))


def test_only_an_edit_to_what_a_kernel_imports_compiles_anew(tmp_path):
    copy = tmp_path / "wordsdb"
    shutil.copytree(PACKAGE, copy, ignore=shutil.ignore_patterns("__pycache__", "data"))
    (tmp_path / "probe.py").write_text(
        "from wordsdb.solver.jit import kernel\n"
        "from wordsdb.solver.kernels.tally import MULTIPLIER_UNIT\n"
        "unit = kernel(lambda: MULTIPLIER_UNIT)\n"
        "print(unit(), len(unit.stats.cache_hits))\n"
    )

    def after_adding(line, name):
        with (copy / name).open("a") as source:
            print(line, file=source)
        settings = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}
        return subprocess.check_output([sys.executable, "probe.py"], cwd=tmp_path, env=settings)

    assert after_adding("", "cli/app.py").split() == [b"1000", b"0"]
    assert after_adding("UNRELATED = 1", "solver/batch_solver.py").split() == [b"1000", b"1"]
    assert after_adding("MULTIPLIER_UNIT = 100", "game/rules.py").split() == [b"100", b"0"]


def imported_modules(path):
    package = ".".join(path.relative_to(PACKAGE.parent).parts[:-1])
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            yield from (module, *(f"{module}.{alias.name}" for alias in node.names))


def test_the_key_misses_no_import_in_the_package():
    for path in PACKAGE.rglob("*.py"):
        places = [PACKAGE.parent.joinpath(*name.split(".")) for name in imported_modules(path)]
        files = [file for p in places for file in (p.with_suffix(".py"), p / "__init__.py")]
        assert set(filter(Path.is_file, files)) <= set(kernel_cache.sources(path)), path
