format: 1
title: Delivery
time_limit: 1s
memory_limit: 256M
online_judges:
  csp: 201409-4
  acwing: 3205
generated:
  open: {seed: 1, size: 1000, shape: open, xxh64: 02a28821bb2e194d}
  dense: {seed: 2, size: 1000, shape: dense, xxh64: 83d10cc672231a9e}
  many_depots: {seed: 3, size: 1000, shape: many_depots, xxh64: 9030291d314f6c62}
  corridor: {seed: 4, size: 1000, shape: corridor, xxh64: 2a62696983b585a3}
  overflow: {seed: 5, size: 1000, shape: overflow, xxh64: cb86e3f38a57107e}
wrong:
  blocked_depot_closed.cpp: WA
  blocks_ignored.cpp: WA
  int_sum.cpp: WA
  orders_overwritten.cpp: WA
