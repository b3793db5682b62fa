"""Caches that belong to an object, and die with it."""

from collections.abc import Callable, Hashable
from functools import lru_cache, partial, wraps
from typing import Concatenate, ParamSpec, TypeVar

Owner = TypeVar("Owner")
Arguments = ParamSpec("Arguments")
Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")


def owned_cache(
    size: int,
) -> Callable[[Callable[Concatenate[Owner, Arguments], Value]], Callable[Concatenate[Owner, Arguments], Value]]:
    """A decorator like `lru_cache`, but the latest `size` results are kept on the function's first argument.

    So what is worked out from a ground or a grid is freed with it. The owner must have a `__dict__`, and must not
    change in any way that the function could notice.
    """

    def decorate(
        function: Callable[Concatenate[Owner, Arguments], Value],
    ) -> Callable[Concatenate[Owner, Arguments], Value]:
        name = f"{function.__module__}.{function.__qualname__}"

        @wraps(function)
        def cached(owner: Owner, /, *arguments: Arguments.args, **keywords: Arguments.kwargs) -> Value:
            try:
                cache = owner.__dict__[name]
            except KeyError:
                cache = owner.__dict__[name] = lru_cache(size)(partial(function, owner))
            value: Value = cache(*arguments, **keywords)
            return value

        return cached

    return decorate


class Lazy(dict[Key, Value]):
    """A table whose entries are worked out when first asked for, and kept for as long as the table is."""

    def __init__(self, work_out: Callable[[Key], Value]) -> None:
        super().__init__()
        self._work_out = work_out

    def __missing__(self, key: Key) -> Value:
        value = self._work_out(key)
        self[key] = value
        return value
