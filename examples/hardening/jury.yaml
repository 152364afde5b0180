# yaml-language-server: $schema=../../docs/jury.schema.json
problems:
  streak:
    folder: streak
    generator: gen.cpp {seed} {size}
    max_size: 100000
    validator: valid.cpp
