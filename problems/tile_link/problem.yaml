format: 1
title: Tile link
time_limit: 10s
memory_limit: 32M
online_judges:
  hdu: 1175
generated:
  nearly_empty: {seed: 1, size: 1000, shape: nearly_empty, xxh64: 41c5a9eb5cf41dae}
  open: {seed: 2, size: 1000, shape: open, xxh64: afa69b73e628ffb0}
  dense: {seed: 3, size: 1000, shape: dense, xxh64: 486437c3c7d88e3b}
  huge_kinds: {seed: 4, size: 1000, shape: huge_kinds, xxh64: ac951cd97b26ca92}
  corridor: {seed: 5, size: 1000, shape: corridor, xxh64: 79944a9cd62471f7}
  tiny_cases: {seed: 6, size: 1000, shape: tiny_cases, xxh64: 7148fbc44b745877}
wrong:
  empty_cells_match.cpp: WA
  kinds_in_a_short.cpp: WA
  leaves_the_board.cpp: WA
  one_count_a_cell.cpp: WA
  tile_links_to_itself.cpp: WA
