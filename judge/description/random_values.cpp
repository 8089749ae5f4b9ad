#include "judge/description/random_values.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <set>
#include <unordered_map>

namespace wavefront::spec {
namespace {

using Edge = std::pair<Int, Int>;

// Takes the range's values in a random order, in memory that grows only with those taken.
class Urn {
 public:
  explicit Urn(Wide count) : left_(count) {}

  Wide take(Random& random) {
    const Wide chosen = static_cast<uint64_t>(random.between(0, --left_));
    const Wide value = at(chosen);
    moved_[chosen] = at(left_);
    return value;
  }

 private:
  uint64_t at(uint64_t place) const {
    const auto found = moved_.find(place);
    return found == moved_.end() ? place : found->second;
  }

  Wide left_;
  std::unordered_map<uint64_t, uint64_t> moved_;
};

// A tree's edges go first, so that the graph is connected or at least has that shape.
std::vector<Edge> edges_in_order(Random& random, const Graph& graph, TreeShape shape, Int vertices,
                                 Int count) {
  std::vector<Edge> edges;
  const bool has_tree = graph.is_connected || (shape != TreeShape::random && vertices > 1);
  for (const Int parent :
       random_parents(random, shape, has_tree ? std::min(vertices, count + 1) : 1))
    edges.emplace_back(parent, edges.size() + 1);
  const bool is_one_way =
      graph.is_acyclic || graph.is_ascending || (graph.is_simple && !graph.is_directed);
  std::set<Edge> seen;
  if (graph.is_simple && std::ssize(edges) < count) seen.insert(edges.begin(), edges.end());
  // Pairs do not repeat in the urn, so a complete graph takes no longer than a sparse one.
  Urn pairs(std::min<Wide>(Wide{vertices} * vertices, UINT64_MAX));
  while (std::ssize(edges) < count) {
    const Wide pair = graph.is_simple && vertices < INT32_MAX ? pairs.take(random) : -1;
    Edge edge = pair >= 0 ? Edge(pair / vertices, pair % vertices)
                          : Edge{random.between(0, vertices - 1), random.between(0, vertices - 1)};
    if (is_one_way && edge.first > edge.second) std::swap(edge.first, edge.second);
    const bool is_loop = edge.first == edge.second;
    if ((!is_loop || (!is_one_way && !graph.is_simple)) &&
        (!graph.is_simple || seen.insert(edge).second))
      edges.push_back(edge);
  }
  return edges;
}

}  // namespace

Style random_style(Random& random) {
  using enum Spread;
  constexpr Spread spreads[] = {uniform,       uniform,    uniform,   uniform,   uniform,
                                uniform,       few,        few,       few,       any_magnitude,
                                any_magnitude, ends,       ends,      low,       high,
                                equal,         mostly_low, ascending, descending};
  return {spreads[random.below(std::size(spreads))], random.next()};
}

Int random_value(Random& random, Style style, Interval range, size_t place, size_t count) {
  const auto within = [&](Wide value) {
    return static_cast<Int>(std::clamp(value, range.low, range.high));
  };
  // One in so many strays from the bound, so that a series is not quite all alike.
  const Wide stray = style.seed % 2 == 1 && random.one_in(3) ? random.between(1, 2) : 0;
  const Wide width = range.high - range.low + 1;
  switch (style.spread) {
    case Spread::uniform:
      break;
    case Spread::low:
      return within(range.low + stray);
    case Spread::high:
      return within(range.high - stray);
    case Spread::ends:
      return within(random.one_in(5)   ? stray
                    : random.one_in(2) ? range.low + stray
                                       : range.high - stray);
    case Spread::equal:
      return Random(style.seed).between(range.low, range.high);
    case Spread::few:
      return Random(style.seed + random.below(2 + style.seed % 2)).between(range.low, range.high);
    case Spread::mostly_low:
      return random.one_in(4) ? random.between(range.low, range.high) : within(range.low);
    case Spread::any_magnitude: {
      const Wide reach =
          Wide{1} << random.between(0, std::bit_width(static_cast<uint64_t>(width - 1)));
      return random.between(within(within(0) - reach), within(within(0) + reach));
    }
    case Spread::ascending:
    case Spread::descending: {
      if (style.spread == Spread::descending) place = count - 1 - place;
      const Wide start = range.low + width * place / count;
      return random.between(start, std::max(start, range.low + width * (place + 1) / count - 1));
    }
  }
  return random.between(range.low, range.high);
}

std::vector<Int> distinct_values(Random& random, Style style, Interval range, size_t count) {
  if (style.spread == Spread::low) range.high = range.low + count - 1;
  if (style.spread == Spread::high) range.low = range.high - count + 1;
  Urn urn(range.high - range.low + 1);
  std::vector<Int> values(count);
  for (Int& value : values) value = static_cast<Int>(range.low + urn.take(random));
  if (style.spread == Spread::ascending) std::ranges::sort(values);
  if (style.spread == Spread::descending) std::ranges::sort(values, std::greater());
  return values;
}

std::vector<Int> random_parents(Random& random, TreeShape shape, Int vertices) {
  std::vector<Int> parents;
  for (Int vertex = 1; vertex < vertices; ++vertex) {
    // In the order of TreeShape.
    const Int choices[] = {random.between(0, vertex - 1),
                           vertex - 1,
                           0,
                           (vertex - 1) / 2,
                           (vertex - 1) / 2 * 2,
                           random.between(std::max<Int>(0, vertex - 3), vertex - 1)};
    parents.push_back(choices[static_cast<int>(shape)]);
  }
  return parents;
}

std::vector<Edge> random_edges(Random& random, const Graph& graph, TreeShape shape, Int vertices,
                               Int count) {
  std::vector<Edge> edges = edges_in_order(random, graph, shape, vertices, count);
  // A path is deepest from its end, so a shape often keeps vertex 1 there.
  const bool is_renamed = vertices <= 2 * count + 100 &&
                          (shape == TreeShape::random || (vertices < 100 && random.one_in(2)));
  std::vector<Int> names(is_renamed ? vertices : 0);
  std::iota(names.begin(), names.end(), 0);
  random.shuffle(names);
  random.shuffle(edges);
  for (auto& [from, to] : edges) {
    if (is_renamed) std::tie(from, to) = Edge(names[from], names[to]);
    if (graph.is_ascending ? from > to
                           : !graph.is_directed && !graph.is_acyclic && random.one_in(2))
      std::swap(from, to);
  }
  return edges;
}

}  // namespace wavefront::spec
