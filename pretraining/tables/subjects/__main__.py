"""Checks subject files: python -m pretraining.tables.subjects FILE..."""

import sys
from pathlib import Path

from pretraining.tables.subjects import faults, read_subject


def main() -> None:
    found = []
    for path in sys.argv[1:]:
        subject = read_subject(Path(path))
        found += [f"{path}: {fault}" for fault in faults(subject)]
    if found:
        sys.exit("\n".join(found))


if __name__ == "__main__":
    main()
