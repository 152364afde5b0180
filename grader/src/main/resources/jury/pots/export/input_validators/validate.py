#!/usr/bin/env python3
"""Exits with 42 on a legal Pots input in canonical form."""
import re
import sys

match = re.fullmatch(rb"([1-9]\d{0,2}) ([1-9]\d{0,2}) ([1-9]\d{0,2})\n", sys.stdin.buffer.read())
if not match:
    sys.exit("expected one line: A B C")
a, b, c = map(int, match.groups())
if not c <= max(a, b) <= 100:
    sys.exit("expected C <= max(A, B) <= 100")
sys.exit(42)
