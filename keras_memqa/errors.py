from collections.abc import Iterable


class InputError(ValueError):
    """A mistake in what the user gave. The message names the file, the line and the cause."""


class Diverged(InputError):
    """Training gave no weights worth keeping."""


def check_name(kind: str, name: str, valid: Iterable[str]) -> str:
    """Returns `name` if it is valid; the error lists the names that are."""
    names = list(valid)
    if name not in names:
        raise InputError(f"unknown {kind} {name!r}; choose from: {', '.join(names)}")
    return name


def some_of(names: Iterable[str], shown: int = 5) -> str:
    """The first few names, and how many more there are."""
    every = list(names)
    more = f" and {len(every) - shown:,} more" if len(every) > shown else ""
    return "; ".join(every[:shown]) + more
