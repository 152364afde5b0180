# yaml-language-server: $schema=../../docs/jury.schema.json
title: The shortest tour
submissions: handins
problems:
  tour:
    folder: tour
    takes: either
    checker: {source: length.py, protocol: cms}
    objective: minimize
