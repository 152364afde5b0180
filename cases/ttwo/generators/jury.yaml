# The arguments of jury generate. Whoever knows them knows the cases.
seed: 1
count: 60
