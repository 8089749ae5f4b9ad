#include "graph_checks.h"

#include <algorithm>
#include <unordered_map>

namespace wavefront::spec {
namespace {

using Edges = std::vector<std::pair<Int, Int>>;

// Only the vertices with edges are looked at, since there may be billions of others.
bool has_cycle(const Edges& edges) {
  std::unordered_map<Int, std::pair<size_t, std::vector<Int>>> vertices;  // incoming, and outgoing
  for (const auto& [from, to] : edges) {
    vertices[from].second.push_back(to);
    ++vertices[to].first;
  }
  std::vector<Int> order;
  for (const auto& [vertex, links] : vertices) {
    if (links.first == 0) order.push_back(vertex);
  }
  for (size_t i = 0; i < order.size(); ++i) {
    for (const Int next : vertices[order[i]].second) {
      if (--vertices[next].first == 0) order.push_back(next);
    }
  }
  return order.size() < vertices.size();
}

bool is_connected(const Edges& edges, Int vertices) {
  if (vertices - 1 > static_cast<Int>(edges.size())) return false;
  DisjointSets sets(vertices);
  for (const auto& [from, to] : edges) vertices -= sets.join(from, to) ? 1 : 0;
  return vertices == 1;
}

}  // namespace

void check_graph(const Statement& statement, const Node& node, Int vertices, Int count) {
  const Graph& graph = statement.graph;
  const auto require = [&](bool holds, const char* failure) {
    if (!holds) throw Invalid(statement.at, failure);
  };
  require(vertices >= 1, "there is no vertex");
  require(static_cast<Int>(node.fields[0].size()) == count, "the number of edges is wrong");
  Edges edges;
  for (Int i = 0; i < count; ++i) {
    const Int ends[] = {node.fields[0].numbers[i], node.fields[1].numbers[i]};
    for (const Int end : ends) {
      if (end >= graph.first_vertex && end - graph.first_vertex < vertices) continue;
      throw Invalid(statement.at, "edge " + to_text(i + 1) + " has the vertex " + to_text(end) +
                                      ", which is not from " + to_text(graph.first_vertex) +
                                      " to " + to_text(vertices - 1 + graph.first_vertex));
    }
    require(!graph.is_simple || ends[0] != ends[1], "an edge is a loop");
    require(!graph.is_ascending || ends[0] < ends[1],
            "an edge does not have its lower vertex first");
    edges.emplace_back(ends[0] - graph.first_vertex, ends[1] - graph.first_vertex);
  }
  require(!graph.is_connected || is_connected(edges, vertices),
          "the edges do not connect all vertices");
  require(!graph.is_acyclic || !has_cycle(edges), "the edges have a cycle");
  if (!graph.is_simple) return;
  for (auto& [from, to] : edges) {
    if (!graph.is_directed && from > to) std::swap(from, to);
  }
  std::sort(edges.begin(), edges.end());
  require(std::adjacent_find(edges.begin(), edges.end()) == edges.end(), "an edge stands twice");
}

}  // namespace wavefront::spec
