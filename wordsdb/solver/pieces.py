"""Functions that exist only inside kernels, and so compile in half the time.

Numba would optimise each, make machine code of it and wrap it for Python, only to do the first two
again for every caller. A piece stops at LLVM code, which its kernel then optimises once.
"""

from collections.abc import Callable
from functools import cached_property
from typing import Any

import numba
from numba.core import codegen, compiler, registry

_OPTIONS = {
    "nopython": True,
    "error_model": "numpy",
    "no_cpython_wrapper": True,
    "no_cfunc_wrapper": True,
    "_nrt": False,
}


class Piece(registry.CPUDispatcher):
    def __init__(self, function: Callable[..., Any], inline: bool = True) -> None:
        options = _OPTIONS | {"forceinline": inline}
        super().__init__(function, targetoptions=options, pipeline_class=_Compiler)

    def __call__(self, *arguments: Any) -> Any:
        """Only tests call a piece from Python."""
        return self._wrapped(*arguments)

    @cached_property
    def _wrapped(self) -> Any:
        return numba.njit(self.py_func, error_model="numpy", _nrt=False)

    def add_overload(self, compiled: Any) -> None:
        key = object()  # Numba finds a function's code by its entry point, and a piece has none
        self.targetctx.insert_user_function(key, compiled.fndesc, [compiled.library])
        self.overloads[tuple(compiled.signature.args)] = compiled._replace(entry_point=key)


class _Compiler(compiler.Compiler):
    def compile_extra(self, function: Any) -> Any:
        self.state.library = _Library(self.state.targetctx.codegen(), function.__name__)
        self.state.flags.no_compile = True
        return super().compile_extra(function)


class _Library(codegen.JITCodeLibrary):
    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True
