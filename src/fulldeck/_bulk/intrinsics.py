"""Machine instructions that Numba does not offer."""

from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic


def _wide_product(context: Any, a: Any, b: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        wide, narrow = ir.IntType(128), ir.IntType(64)
        product = builder.mul(*(builder.zext(argument, wide) for argument in arguments))
        halves = [builder.lshr(product, wide(64)), product]
        words = [builder.trunc(half, narrow) for half in halves]
        return context.make_tuple(builder, signature.return_type, words)

    return types.UniTuple(types.uint64, 2)(types.uint64, types.uint64), generate


def _count_ones(context: Any, word: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return types.int64(types.uint64), generate


def _trailing_zeros(context: Any, word: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], ir.IntType(1)(0))

    return types.uint64(types.uint64), generate


def _opaque(context: Any, word: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        kind = ir.FunctionType(ir.IntType(64), [ir.IntType(64)])
        return builder.asm(kind, "", "=r,0", arguments, side_effect=False)

    return types.uint64(types.uint64), generate


def _sum_rows(context: Any, table: Any, rows: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        pair = ir.VectorType(ir.IntType(64), 2)
        data = context.make_array(table)(context, builder, arguments[0]).data
        first = builder.bitcast(data, pair.as_pointer())
        total = pair(None)
        for place in range(len(rows)):
            row = builder.zext(builder.extract_value(arguments[1], place), ir.IntType(64))
            total = builder.add(total, builder.load(builder.gep(first, [row]), align=8))
        sums = [builder.extract_element(total, ir.IntType(32)(lane)) for lane in (0, 1)]
        return context.make_tuple(builder, signature.return_type, sums)

    return types.UniTuple(types.uint64, 2)(table, rows), generate


wide_product: Any = intrinsic(_wide_product)  # the high and low words of a 128-bit product
count_ones: Any = intrinsic(_count_ones)
trailing_zeros: Any = intrinsic(_trailing_zeros)
# The word itself, hidden from the optimiser, which otherwise rewrites a chain of products into
# more running sums than there are registers.
opaque: Any = intrinsic(_opaque)
# The sum of a tuple of rows from a two-column table, with one vector addition for each.
sum_rows: Any = intrinsic(_sum_rows)
