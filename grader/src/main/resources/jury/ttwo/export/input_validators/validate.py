#!/usr/bin/env python3
"""Exits with 42 on a legal grid in canonical form."""
import re
import sys

grid = sys.stdin.buffer.read()
if not re.fullmatch(rb"([.*FC]{10}\n){10}", grid):
    sys.exit("expected 10 lines of 10 characters from . * F C")
if grid.count(b"F") != 1 or grid.count(b"C") != 1:
    sys.exit("expected exactly one F and one C")
sys.exit(42)
