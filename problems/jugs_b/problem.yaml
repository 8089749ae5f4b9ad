format: 1
title: Jugs, ending in jug B
time_limit: 1s
memory_limit: 32M
online_judges:
  uva: 571
  poj: 1606
  zoj: 1005
  hdu: 1415
generator: ../jugs/generator.cpp
validator: ../jugs/validator.cpp
generated:
  few_cases: {seed: 1, size: 1000, shape: few_cases, xxh64: d17954e3e0c73b0b}
  many_cases: {seed: 2, size: 1000, shape: many_cases, xxh64: 187b853b3fbd203b}
  tiny_cases: {seed: 3, size: 1000, shape: tiny_cases, xxh64: 9ba44a22c324d82e}
  long_plans: {seed: 4, size: 1000, shape: long_plans, xxh64: e3bfad7362cccca7}
  edge_targets: {seed: 5, size: 1000, shape: edge_targets, xxh64: f37860c8aa1e7579}
wrong:
  either_jug.cpp: WA
  pours_without_emptying.cpp: WA
  zero_ends_input.cpp: WA
