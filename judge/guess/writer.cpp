#include "judge/guess/writer.h"

#include <fmt/format.h>

#include <deque>
#include <set>

#include "judge/description/core/graph_checks.h"
#include "judge/guess/values.h"

namespace wavefront::guess {
namespace {

struct Occurrence {
  const Line* line;
  Slots slots;
  size_t series;
};

using Occurrences = std::vector<const Occurrence*>;

Column column_of(const Occurrences& rows, size_t word) {
  Column column;
  for (const Occurrence* row : rows)
    column.push_back({(*row->line)[word], &row->slots, row->series});
  return column;
}

Column arrays_of(const Occurrences& rows, size_t first_word) {
  Column column;
  for (size_t row = 0; row < rows.size(); ++row) {
    for (const std::string_view word : std::span(*rows[row]->line).subspan(first_word))
      column.push_back({word, &rows[row]->slots, row});
  }
  return column;
}

bool counts_with(const Structure& structure, size_t slot) {
  return std::ranges::any_of(structure, [&](const Part& part) {
    const Count count = part.body.empty() ? part.row.array.value_or(Count{}) : part.count;
    return (count.form != nullptr && (count.a == slot || count.b == slot)) ||
           counts_with(part.body, slot);
  });
}

class Writer {
 public:
  Writer(const Structure& structure, std::span<const Sample> samples) : structure_(structure) {
    size_t first_series = 0;
    for (const Sample& sample : samples) {
      reads_whole(structure, sample,
                  [&](const Row& row, const Line& line, const Slots& slots, size_t series) {
                    rows_[&row].push_back(&occurrences_.emplace_back(
                        Occurrence{&line, slots, first_series + series}));
                  });
      first_series += sample.size() + 2;
    }
  }

  std::string write() {
    // The first pass finds out which numbers are those of a graph's vertices, and so sizes.
    for (int pass = 0; pass < 2; ++pass) {
      text_.clear();
      names_.clear();
      write(structure_, "", false);
    }
    return text_;
  }

 private:
  std::string new_name(std::string_view wishes) {
    for (int number = 1;; ++number) {
      for (const char letter : wishes) {
        std::string name = letter + (number == 1 ? "" : std::to_string(number));
        if (names_.insert(name).second) return name;
      }
    }
  }

  std::string text_of(const Count& count) const {
    if (count.form == nullptr) return std::to_string(count.constant);
    return replace_all(replace_all(count.form->text, "A", slot_names_.at(count.a)), "B",
                       slot_names_.at(count.b));
  }

  // Whether a later text has this slot's value as its length.
  bool is_a_length(const Structure& rest, const Known& candidate) {
    return std::ranges::any_of(rest, [&](const Part& part) {
      const Row& row = part.row;
      if (!part.body.empty()) return is_a_length(part.body, candidate);
      for (size_t word = 0; word < row.words && row.kinds.empty() && !rows_[&row].empty(); ++word) {
        if (row.first_slot + word > candidate.slot &&
            length_of(column_of(rows_[&row], word), {candidate}) != nullptr)
          return true;
      }
      return false;
    });
  }

  void write(const Structure& block, const std::string& margin, bool is_repeated) {
    const size_t visible = known_.size();
    for (const Part& part : block) {
      if (part.body.empty()) {
        write_row(part.row, block, margin, is_repeated);
      } else if (!write_grid(part, margin) && !write_graph(part, margin)) {
        const std::string until = !part.until ? ""
                                  : part.until->empty()
                                      ? " until end"
                                      : fmt::format(" until \"{}\"", fmt::join(*part.until, " "));
        text_ += fmt::format("{}repeat {}{}\n", margin,
                             part.until
                                 ? "1.." + std::to_string(std::max<size_t>(10, occurrences_.size()))
                                 : text_of(part.count),
                             has_distinct_rounds(part) ? " distinct" + until : until);
        for (Known& each : known_)
          each.counts_these = part.count.form != nullptr && each.slot == part.count.a;
        write(part.body, margin + "  ", true);
        for (Known& each : known_) each.counts_these = false;
      }
    }
    known_.resize(visible);
  }

  // Such as points in the plane. Where a column is distinct by itself, that says more.
  bool has_distinct_rounds(const Part& repeat) {
    const Row& row = repeat.body[0].row;
    if (repeat.body.size() > 1 || row.words != 2 || row.array || !row.kinds.empty() || repeat.until)
      return false;
    std::set<std::pair<size_t, Line>> lines;
    std::set<std::pair<size_t, std::string_view>> columns[2];
    for (const Occurrence* each : rows_[&row]) {
      lines.emplace(each->series, *each->line);
      for (size_t i = 0; i < 2; ++i) columns[i].emplace(each->series, (*each->line)[i]);
    }
    return lines.size() == rows_[&row].size() &&
           lines.size() > std::max(columns[0].size(), columns[1].size());
  }

  void write_row(const Row& row, const Structure& block, const std::string& margin,
                 bool is_repeated) {
    const Occurrences& rows = rows_[&row];
    if (row.is_free) return write_free_row(rows, margin);
    if (row.kinds.empty())
      return write_words(row, rows, 0, block, margin, is_repeated ? Role::in_rounds : Role::single);
    for (const auto& [kind, words] : row.kinds) {
      text_ += margin + (kind == row.kinds.begin()->first ? "either\n" : "or\n");
      Occurrences own;
      std::ranges::copy_if(rows, std::back_inserter(own), [first = kind](const Occurrence* each) {
        return (*each->line)[0] == first;
      });
      const size_t visible = known_.size();
      write_words({row.first_slot, words}, own, 1, {},
                  fmt::format("{}  \"{}\"{}", margin, kind, words > 1 ? "  " : ""),
                  Role::unordered);
      known_.resize(visible);
    }
  }

  void write_free_row(const Occurrences& rows, const std::string& margin) {
    const Column words = arrays_of(rows, 0);
    text_ += fmt::format("{}{}[1..{}]: {}  # The samples do not tell how many.\n", margin,
                         new_name("abc"), std::max<size_t>(10, words.size()),
                         describe_values(words, {}, Role::unordered));
  }

  void write_words(const Row& row, const Occurrences& rows, size_t first_word,
                   const Structure& block, const std::string& start, Role role) {
    Words items;
    std::string conditions;
    const size_t on_earlier_lines = known_.size();
    for (size_t word = first_word; word < row.words; ++word) {
      const Column column = column_of(rows, word);
      Known own{row.first_slot + word, "", false, true};
      const bool is_integer = !integers_in(column).empty() || column.empty();
      own.is_size = counts_with(block, own.slot) || vertex_slots_.contains(own.slot) ||
                    (is_integer && is_a_length(block, own));
      const bool counts_cases = own.slot == 0 && row.words == 1 && structure_.size() == 2 &&
                                structure_[1].body.size() > 1;
      // Within a line, only the word just before may be a bound.
      std::vector<Known> usable = known_;
      for (size_t i = usable.size(); i-- > on_earlier_lines;) {
        if (i + 1 < known_.size() && !usable[i].is_size) usable.erase(usable.begin() + i);
      }
      if (edge_slots_.contains(own.slot)) usable.clear();  // The graph bounds it.
      std::string values = describe_values(column, usable, own.is_size ? Role::size : role);
      const bool ends_a_range = !items.empty() && known_.size() > on_earlier_lines &&
                                values.starts_with(known_.back().name) && role != Role::single &&
                                items.back().starts_with(known_.back().name + ':');
      if (ends_a_range) {
        const std::string before = std::exchange(known_.back().name, new_name("l"));
        items.back().replace(0, before.size(), known_.back().name);
        values.replace(0, before.size(), known_.back().name);
      }
      own.name = new_name(counts_cases              ? "t"
                          : own.is_size             ? "nmkq"
                          : ends_a_range            ? "r"
                          : is_integer              ? "abcdefxyz"
                          : values.starts_with('[') ? "sw"
                                                    : "xyz");
      slot_names_[own.slot] = own.name;
      items.push_back(own.name + ": " + values);
      const bool has_any_length = values.ends_with('}') && contains(values, "{1..");
      if (const Int factor =
              (own.is_size && !counts_cases) || has_any_length ? common_factor(column) : 1;
          factor > 1 && first_word == 0)
        conditions += fmt::format("{}require {} % {} == 0\n", start,
                                  has_any_length ? '|' + own.name + '|' : own.name, factor);
      if (!known_.empty()) known_.back().is_just_before = false;
      if (is_integer && !counts_cases && !values.starts_with('[')) known_.push_back(own);
    }
    if (!known_.empty()) known_.back().is_just_before = false;
    if (row.array) {
      const std::string values = describe_values(arrays_of(rows, row.words), known_, Role::array);
      items.push_back(fmt::format("{}[{}]: {}", new_name(values.starts_with('p') ? "p" : "abcdef"),
                                  text_of(*row.array), values));
    }
    text_ += fmt::format("{}{}\n{}", start, fmt::join(items, "  "), conditions);
  }

  static bool is_one_plain_row(const Part& repeat) {
    const Row& row = repeat.body[0].row;
    return !repeat.until && repeat.body.size() == 1 && row.words > 0 && !row.array &&
           row.kinds.empty();
  }

  bool write_grid(const Part& repeat, const std::string& margin) {
    if (!is_one_plain_row(repeat) || repeat.body[0].row.words != 1) return false;
    const Column rows = column_of(rows_[&repeat.body[0].row], 0);
    std::vector<Known> sizes = known_;
    for (Known& each : sizes)
      each.is_size = repeat.count.form != nullptr && each.slot == repeat.count.a;
    const Known* const width = length_of(rows, sizes);
    if (width == nullptr) return false;
    text_ += fmt::format("{}grid {} {} {}\n", margin, text_of(repeat.count), width->name,
                         describe_cells(rows));
    return true;
  }

  // Whether the first two columns are such a graph in every sample.
  static bool is_graph(const Occurrences& rows, const Known& vertices, const spec::Graph& graph) {
    spec::Statement edges;
    edges.graph = graph;
    const std::vector<Int> ends[] = {integers_in(column_of(rows, 0)),
                                     integers_in(column_of(rows, 1))};
    if (ends[0].empty() || ends[1].empty()) return false;
    for (size_t start = 0, end = 0; start < rows.size(); start = end) {
      while (end < rows.size() && rows[end]->series == rows[start]->series) ++end;
      spec::Node node;
      for (const std::vector<Int>& column : ends)
        node.fields.push_back({{column.begin() + start, column.begin() + end}, {}});
      try {
        spec::check_graph(edges, node, rows[start]->slots[vertices.slot].value_or(0),
                          static_cast<Int>(end - start));
      } catch (const spec::Invalid&) {
        return false;
      }
    }
    return true;
  }

  bool write_graph(const Part& repeat, const std::string& margin) {
    const Row& row = repeat.body[0].row;
    if (!is_one_plain_row(repeat) || row.words < 2 || repeat.count.form == nullptr) return false;
    const Occurrences& rows = rows_[&row];
    for (const Known& vertices : known_) {
      for (const Int first : {1, 0}) {
        const auto is = [&](spec::Graph graph) {
          graph.first_vertex = first;
          return is_graph(rows, vertices, graph);
        };
        const bool is_simple = is({.vertices = {}, .is_simple = true});
        const bool is_connected = is({.vertices = {}, .is_connected = true});
        const bool is_ascending = is({.vertices = {}, .is_ascending = true});
        const bool is_tree = is_connected && text_of(repeat.count) == vertices.name + "-1";
        // Ranges l..r look like edges too, but they seldom connect everything.
        const bool is_plausible =
            rows.size() >= 3 && (is_connected || (!is_ascending && &vertices == known_.data())) &&
            repeat.count.a != vertices.slot &&
            (is_simple || is({.vertices = {}, .is_simple = true, .is_directed = true}));
        if (!is_tree && !is_plausible) continue;
        std::string line =
            is_tree ? "tree " + vertices.name
                    : fmt::format("graph {} {} {}{}", vertices.name, text_of(repeat.count),
                                  is_simple ? "simple" : "simple directed",
                                  is_connected ? " connected" : "");
        line += is_ascending                                           ? " ascending"
                : !is_tree && is({.vertices = {}, .is_acyclic = true}) ? " acyclic"
                                                                       : "";
        if (first == 0) line += " from 0";
        for (size_t word = 2; word < row.words; ++word)
          line += fmt::format("  {}: {}", new_name("wcd"),
                              describe_values(column_of(rows, word), {}, Role::unordered));
        text_ += margin + line + '\n';
        vertex_slots_.insert(vertices.slot);
        if (!is_tree) edge_slots_.insert(repeat.count.a);
        return true;
      }
    }
    return false;
  }

  const Structure& structure_;
  std::deque<Occurrence> occurrences_;
  std::map<const Row*, Occurrences> rows_;
  std::vector<Known> known_;
  std::map<size_t, std::string> slot_names_;
  std::set<std::string> names_;
  std::set<size_t> vertex_slots_;
  std::set<size_t> edge_slots_;
  std::string text_;
};

}  // namespace

std::string write_description(const Structure& structure, std::span<const Sample> samples) {
  return Writer(structure, samples).write();
}

}  // namespace wavefront::guess
