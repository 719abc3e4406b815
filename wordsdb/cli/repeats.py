"""What a repeated option means, in every command. Left alone, Typer would keep only the last."""

from copy import copy
from typing import Any

from typer.core import TyperCommand, TyperOption


class RepeatCheckingCommand(TyperCommand):
    """An option that is declared as a list gets each of its values, once. Any other option may be
    repeated only with the same value."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        rest = super().parse_args(ctx, list(args))
        if ctx.resilient_parsing:  # the shell is completing a line
            return rest
        for option, values in self._values_given(ctx, args):
            if option.multiple:
                ctx.params[option.name] = list(dict.fromkeys(ctx.params[option.name]))
            elif len(distinct := list(dict.fromkeys(values))) > 1:
                ctx.fail(_conflict(option, distinct))
        return rest

    def _values_given(self, ctx: Any, args: list[str]) -> list[tuple[TyperOption, list[Any]]]:
        """Reads the line again, as if every option were a list."""
        options = [option for option in self.params if isinstance(option, TyperOption)]
        gathering = copy(self)
        gathering.params = [_as_list(option) for option in options]
        values, _, _ = gathering.make_parser(ctx).parse_args(list(args))
        return [(option, values[option.name]) for option in options if option.name in values]


def _as_list(option: TyperOption) -> TyperOption:
    listed = copy(option)
    listed.multiple = True
    return listed


def _conflict(option: TyperOption, values: list[Any]) -> str:
    flag = option.opts[0]
    if option.is_flag:
        return f"{flag} and {option.secondary_opts[0]} are opposites; keep one"
    first, second = (" ".join(value) if option.nargs > 1 else value for value in values[:2])
    return f"{flag} cannot be both {first[:80]!r} and {second[:80]!r} here; keep one"
