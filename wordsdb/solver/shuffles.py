"""The lane operations that LLVM has no good portable form of, for AVX-512 and for AVX2."""

from itertools import product
from typing import Any

from llvmlite import ir
from numba import config
from numba.core import cgutils, codegen

WIDTH, _HALF = 16, 8
I32, I64 = ir.IntType(32), ir.IntType(64)
VECTOR = ir.VectorType(I32, WIDTH)
_EIGHT, _EIGHT_WIDE = ir.VectorType(I32, _HALF), ir.VectorType(I64, _HALF)
_LOW, _HIGH = range(_HALF), range(_HALF, WIDTH)


def call(builder: Any, name: str, result: Any, *args: Any) -> Any:
    kind = ir.FunctionType(result, [arg.type for arg in args])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), args)


def store_at(builder: Any, data: Any, start: Any, value: Any) -> Any:
    place = builder.bitcast(builder.gep(data, [start]), value.type.as_pointer())
    builder.store(value, place, align=4)
    return value


def flags(builder: Any, selection: Any) -> Any:
    bits = builder.trunc(selection, ir.IntType(WIDTH))
    return builder.bitcast(bits, ir.VectorType(ir.IntType(1), WIDTH))


def shuffle(builder: Any, first: Any, second: Any, picks: range) -> Any:
    order = ir.Constant(ir.VectorType(I32, len(picks)), list(picks))
    return builder.shuffle_vector(first, second, order)


def _halves(builder: Any, value: Any) -> list[Any]:
    return [shuffle(builder, value, value, part) for part in (_LOW, _HIGH)]


class Avx512:
    """One instruction for each."""

    @staticmethod
    def store_selected(builder: Any, data: Any, start: Any, value: Any, selection: Any) -> None:
        # Compressing straight into memory is very slow on some processors.
        name = "llvm.x86.avx512.mask.compress.v16i32"
        packed = call(builder, name, VECTOR, value, value, flags(builder, selection))
        store_at(builder, data, start, packed)

    @staticmethod
    def look_up(builder: Any, tables: list[Any], index: Any) -> Any:
        if len(tables) == 1:
            return call(builder, "llvm.x86.avx512.permvar.si.512", VECTOR, tables[0], index)
        return call(
            builder, "llvm.x86.avx512.vpermi2var.d.512", VECTOR, tables[0], index, tables[1]
        )

    @staticmethod
    def gather(builder: Any, data: Any, index: Any) -> list[Any]:
        name = "llvm.x86.avx512.mask.gather.dpq.512"
        start = ir.Constant(_EIGHT_WIDE, None), builder.bitcast(data, ir.IntType(8).as_pointer())
        every = ir.Constant(ir.VectorType(ir.IntType(1), _HALF), [1] * _HALF)
        halves = _halves(builder, index)
        return [call(builder, name, _EIGHT_WIDE, *start, half, every, I32(8)) for half in halves]


class Avx2:
    """The same, on two registers of eight lanes."""

    @staticmethod
    def store_selected(builder: Any, data: Any, start: Any, value: Any, selection: Any) -> None:
        orders = _packing_orders(builder.module)
        for shift, half in zip((0, _HALF), _halves(builder, value), strict=True):
            chosen = builder.and_(builder.lshr(selection, I64(shift)), I64(0xFF))
            order = builder.load(builder.gep(orders, [I64(0), chosen]))
            store_at(
                builder, data, start, call(builder, "llvm.x86.avx2.permd", _EIGHT, half, order)
            )
            start = builder.add(start, builder.ctpop(chosen))

    @staticmethod
    def look_up(builder: Any, tables: list[Any], index: Any) -> Any:
        eights = [half for table in tables for half in _halves(builder, table)]
        results = []
        for picks in _halves(builder, index):
            found = [call(builder, "llvm.x86.avx2.permd", _EIGHT, part, picks) for part in eights]
            for bit in range(3, 3 + len(tables)):
                signed = builder.shl(picks, ir.Constant(_EIGHT, [31 - bit] * _HALF))
                is_set = builder.icmp_signed("<", signed, ir.Constant(_EIGHT, None))
                pairs = zip(found[::2], found[1::2], strict=True)
                found = [builder.select(is_set, high, low) for low, high in pairs]
            results += found
        return shuffle(builder, results[0], results[1], range(WIDTH))

    @staticmethod
    def gather(builder: Any, data: Any, index: Any) -> list[Any]:
        # Plain loads: on most of these processors the gather instruction is no faster.
        fetched = [ir.Constant(_EIGHT_WIDE, None)] * 2
        for half, lane in product(range(2), range(_HALF)):
            pick = builder.zext(builder.extract_element(index, I32(half * _HALF + lane)), I64)
            item = builder.load(builder.gep(data, [pick]))
            fetched[half] = builder.insert_element(fetched[half], item, I32(lane))
        return fetched


def _packing_orders(module: Any) -> Any:
    """For each selection of eight lanes, the order that brings them to the front."""
    if "packing_orders" not in module.globals:
        chosen = ([lane for lane in _LOW if bits >> lane & 1] for bits in range(256))
        orders = (lanes + [0] * (_HALF - len(lanes)) for lanes in chosen)
        table = ir.Constant.literal_array([ir.Constant(_EIGHT, order) for order in orders])
        cgutils.global_constant(module, "packing_orders", table)
    return module.get_global("packing_orders")


def _instruction_set() -> type[Avx512] | type[Avx2] | None:
    listed = codegen.get_host_cpu_features() if config.CPU_FEATURES is None else config.CPU_FEATURES
    features = set(listed.split(","))
    if {"+avx512f", "+avx512bw"} <= features:
        return Avx512
    return Avx2 if "+avx2" in features else None


# What Numba is compiling for, or None if it has neither.
INSTRUCTIONS: Any = _instruction_set()
