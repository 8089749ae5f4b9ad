#include "judge/description/removal.h"

#include <map>
#include <set>

#include "judge/description/core/graph_checks.h"

namespace wavefront::spec {
namespace {

class Removal {
 public:
  Removal(const Description& description, size_t size, Window window)
      : description_(description), size_(size), window_(window) {}

  void apply(const Statement& statement, Node& node) {
    if (statement.kind == Statement::Kind::repeat && counts(statement.count))
      window_.erase_from(node.rounds);
    if (statement.kind == Statement::Kind::edges) return apply_to_edges(statement, node);
    for (size_t i = 0; i < statement.items.size(); ++i) apply(statement.items[i], node.fields[i]);
  }

 private:
  bool counts(const Range& count) const { return count.high.mentions(size_); }

  // One that was in the window becomes the one before it.
  Int renumbered(Int position) const {
    return position < window_.start
               ? position
               : std::max({position - window_.length, window_.start - 1, Int{0}});
  }

  void apply(const Item& item, Field& field) {
    if (item.variable != no_variable && item.type == Item::Type::integer)
      integers_[item.variable] = field.numbers.data();
    if (item.variable == size_ && item.type == Item::Type::integer)
      field.numbers[0] -= window_.length;
    if (item.count && counts(*item.count)) {
      // The first vertex has no parent.
      const Window window =
          item.is_parents ? Window{std::max<Int>(window_.start - 1, 0), window_.length} : window_;
      window.erase_from(field.numbers);
      window.erase_from(field.texts);
    }
    if (item.variable != size_ && !counts(item.range)) return;
    for (std::string& text : field.texts) window_.erase_from(text);
    const bool is_size =
        item.variable != no_variable && description_.variables[item.variable].is_size;
    if (item.type != Item::Type::integer || item.is_permutation || is_size) return;
    const Int first = item.range.low.over(description_.bounds).low >= 1 ? 1 : 0;
    for (Int& index : field.numbers) index = renumbered(index - first) + first;
  }

  void apply_to_edges(const Statement& statement, Node& node) {
    if (statement.graph.vertices.mentions(size_)) return merge_vertices(statement, node);
    for (Field& field : node.fields) {
      if (!counts(statement.count)) continue;
      window_.erase_from(field.numbers);
      window_.erase_from(field.texts);
    }
  }

  void merge_vertices(const Statement& statement, Node& node) {
    const Graph& graph = statement.graph;
    std::vector<Int>& from = node.fields[0].numbers;
    std::vector<Int>& to = node.fields[1].numbers;
    std::map<Int, size_t> places;  // of the vertices with edges
    for (const std::vector<Int>* ends : {&from, &to}) {
      for (const Int end : *ends) places.emplace(end - graph.first_vertex, places.size());
    }
    std::vector<Int> vertices(places.size());
    for (const auto& [vertex, place] : places) vertices[place] = vertex;
    DisjointSets sets(places.size());
    const auto root_of = [&](Int end) { return sets.find(places[end - graph.first_vertex]); };
    const auto is_gone = [&](size_t root) {
      return vertices[root] >= window_.start && vertices[root] - window_.start < window_.length;
    };
    std::vector<bool> has_merged(from.size());
    for (size_t i = 0; i < from.size(); ++i) {
      const size_t a = root_of(from[i]);
      const size_t b = root_of(to[i]);
      has_merged[i] = is_gone(b) ? sets.join(a, b) : is_gone(a) && sets.join(b, a);
    }
    std::set<std::pair<Int, Int>> seen;
    std::vector<Field> kept(node.fields.size());
    for (size_t i = 0; i < from.size(); ++i) {
      if (has_merged[i] || is_gone(root_of(from[i]))) continue;
      const bool was_loop = from[i] == to[i];
      for (Int* end : {&from[i], &to[i]})
        *end = renumbered(vertices[root_of(*end)]) + graph.first_vertex;
      if (graph.is_ascending && from[i] > to[i]) std::swap(from[i], to[i]);
      const std::pair<Int, Int> key = graph.is_directed || from[i] < to[i]
                                          ? std::pair(from[i], to[i])
                                          : std::pair(to[i], from[i]);
      if ((from[i] == to[i] && !was_loop) || (graph.is_simple && !seen.insert(key).second))
        continue;
      for (size_t column = 0; column < kept.size(); ++column) {
        const Field& field = node.fields[column];
        field.texts.empty() ? kept[column].numbers.push_back(field.numbers[i])
                            : kept[column].texts.push_back(field.texts[i]);
      }
    }
    node.fields = std::move(kept);
    const Expression& count = statement.count.high;
    if (count.is_variable() && !count.mentions(size_) && integers_.contains(count.number))
      *integers_[count.number] = static_cast<Int>(node.fields[0].size());
  }

  const Description& description_;
  size_t size_;
  Window window_;
  std::map<size_t, Int*> integers_;  // where each variable last stood
};

}  // namespace

void visit(const Block& block, Values& values, const Visitor& visitor) {
  for (size_t i = 0; i < block.size(); ++i) {
    visitor(block[i], values[i], block, values);
    for (Values& round : values[i].rounds) visit(block[i].blocks[values[i].choice], round, visitor);
  }
}

void remove_counted(const Description& description, const Block& block, Values& values, size_t size,
                    Window window) {
  Removal removal(description, size, window);
  visit(block, values, [&](const Statement& statement, Node& node, const Block&, Values&) {
    removal.apply(statement, node);
  });
}

}  // namespace wavefront::spec
