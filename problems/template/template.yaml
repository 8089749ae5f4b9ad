format: 1
title: "{{name}}"
time_limit: 1s
memory_limit: 256M
# `judge verify {{name}}` prints the hash to pin for a new or changed test.
generated:
  largest: {seed: 1, size: 1000, shape: any, xxh64: 823faed36e370b1e}
wrong:
  counts_cells.cpp: WA
  diagonal_moves.cpp: WA
  square_board.cpp: WA
