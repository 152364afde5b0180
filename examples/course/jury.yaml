# yaml-language-server: $schema=../../docs/jury.schema.json
title: Homework 3
submissions: handins
layout: "{contestant}/{time}"
deadline: 2026-03-06 17:00
late: {1d: 10%, 3d: 50%}
adjustments:
  - {contestant: s04, deadline: 2026-03-09 17:00, why: Was ill}
problems:
  median:
    folder: tests
    tolerance: 1e-9
