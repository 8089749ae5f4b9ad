format: 1
title: Timed grid
time_limit: 1s
memory_limit: 256M
online_judges:
  csp: 201604-4
generated:
  open: {seed: 1, size: 100, shape: open, xxh64: f599b3ff4f8cfea5}
  dense: {seed: 2, size: 100, shape: dense, xxh64: 835ccfb0e503bf60}
  every_cell: {seed: 3, size: 100, shape: every_cell, xxh64: d7214f738098192a}
  corridor: {seed: 4, size: 100, shape: corridor, xxh64: 30d92b9c49bee7d6}
  fence: {seed: 5, size: 100, shape: fence, xxh64: 28c4014ab1ee819c}
  late_windows: {seed: 6, size: 100, shape: late_windows, xxh64: ccf5e982ffb76c5b}
wrong:
  time_table_too_short.cpp: RE
  visited_without_time.cpp: WA
  waiting_allowed.cpp: WA
  window_end_excluded.cpp: WA
