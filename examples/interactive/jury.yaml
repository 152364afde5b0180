# From the project's root: ./jury grade examples/interactive/jury.yaml
title: Heavy Coin
submissions: handins
problems:
  coin:
    folder: coin
    interactor: {source: coin/scales.py, protocol: icpc}
    hand_out: [interactor]
    time: 1
