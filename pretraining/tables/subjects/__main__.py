"""Checks subject files: python -m pretraining.tables.subjects FILE..."""

import sys
from pathlib import Path

from pretraining.tables.subjects import faults, read_subject

found = [f"{path}: {fault}" for path in sys.argv[1:] for fault in faults(read_subject(Path(path)))]
sys.exit("\n".join(found) or None)
