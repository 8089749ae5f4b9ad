format: 1
title: Jugs
time_limit: 1s
memory_limit: 32M
submit_as: jugs_b
generated:
  few_cases: {seed: 1, size: 1000, shape: few_cases, xxh64: d17954e3e0c73b0b}
  many_cases: {seed: 2, size: 1000, shape: many_cases, xxh64: 187b853b3fbd203b}
  tiny_cases: {seed: 3, size: 1000, shape: tiny_cases, xxh64: 9ba44a22c324d82e}
  long_plans: {seed: 4, size: 1000, shape: long_plans, xxh64: e3bfad7362cccca7}
  edge_targets: {seed: 5, size: 1000, shape: edge_targets, xxh64: f37860c8aa1e7579}
wrong:
  first_case_only.cpp: WA
  jugs_not_reset.cpp: WA
  no_visited_set.cpp: MLE
  plan_backwards.cpp: WA
