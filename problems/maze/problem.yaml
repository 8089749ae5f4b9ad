format: 1
title: Maze
time_limit: 1s
memory_limit: 64M
online_judges:
  poj: 3984
generated:
  open: {seed: 5, size: 5, shape: open, xxh64: f9d209daffbd1551}
  dense: {seed: 2, size: 5, shape: dense, xxh64: 9e54dd72833c95df}
  detour: {seed: 3, size: 5, shape: detour, xxh64: e53494dd1efa1a04}
  corridor: {seed: 4, size: 5, shape: corridor, xxh64: 4c339eec2bf3a719}
wrong:
  depth_first.cpp: WA
  only_down_and_right.cpp: WA
  rows_wrap_around.cpp: WA
