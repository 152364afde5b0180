# bob's program is ann's in disguise, with her mistake: see docs/similar.md.
title: Four hand-ins
submissions: handins
layout: "{room}/{contestant}"
problems:
  pots: {folder: ../contest/cases/pots}
