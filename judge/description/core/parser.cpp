// Parses a description's statements, which nest by indentation.
#include <algorithm>
#include <utility>

#include "item_parser.h"

namespace wavefront::spec {
namespace {

struct SourceLine {
  Scanner scanner;
  size_t indentation;
};

std::vector<SourceLine> lines_with_content(std::string_view text) {
  std::vector<SourceLine> lines;
  for (size_t number = 1; !text.empty(); ++number) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    size_t indentation = 0;
    for (const char blank : line.substr(0, line.find_first_not_of(" \t")))
      indentation += blank == '\t' ? 8 - indentation % 8 : 1;
    if (Scanner scanner(line, number); !scanner.at_end()) lines.push_back({scanner, indentation});
  }
  return lines;
}

class Parser {
 public:
  explicit Parser(std::string_view text) : lines_(lines_with_content(text)) {}

  Description parse() {
    if (lines_.empty()) throw Mistake({1, 1}, "the description is empty");
    description_.statements = block(lines_[0].indentation, nullptr);
    if (next_ < lines_.size())
      lines_[next_].scanner.fail("this line is indented less than the first");
    return std::move(description_);
  }

 private:
  using Kind = Statement::Kind;

  // `repeat` is the one that holds the block directly.
  Block block(size_t indentation, const Statement* repeat) {
    if (++depth_ > 16) lines_[next_].scanner.fail("the blocks nest too deeply");
    const size_t scope = items_.scope_size();
    Block statements;
    bool input_has_ended = false;
    while (next_ < lines_.size() && lines_[next_].indentation >= indentation) {
      Scanner& line = lines_[next_].scanner;
      if (lines_[next_++].indentation > indentation)
        line.fail("this line is indented unlike any block above it");
      const Statement& added = statements.emplace_back(statement(line, indentation));
      if (input_has_ended && added.kind != Kind::sum && added.kind != Kind::require)
        throw Mistake(added.at, "nothing can follow 'until end'");
      if (added.until == "" && depth_ > 1)
        throw Mistake(added.at, "'until end' cannot stand inside a block");
      input_has_ended = input_has_ended || added.until == "";
      if (added.kind == Kind::line) check_columns(added, repeat);
    }
    items_.leave_scope(scope);
    --depth_;
    return statements;
  }

  void check_columns(const Statement& line, const Statement* repeat) {
    for (const Item& item : line.items) {
      if (item.count || (!item.is_distinct && !item.is_sorted)) continue;
      if (repeat == nullptr)
        throw Mistake(
            item.at,
            "only an array, or a value directly within a repeat, can be distinct or sorted");
      if (std::max(item.range.low.last_variable() + 1, item.range.high.last_variable() + 1) >
          first_in_repeat_)
        throw Mistake(item.at, "a distinct or sorted value needs the same bounds in every round");
      items_.imply_room_for(item, repeat->count.low);
    }
  }

  Block inner_block(Position at, size_t indentation, const Statement* repeat) {
    if (next_ == lines_.size() || lines_[next_].indentation <= indentation)
      throw Mistake(at, "this needs indented lines below it");
    const size_t outer = std::exchange(first_in_repeat_, description_.variables.size());
    Block inner = block(lines_[next_].indentation, repeat);
    first_in_repeat_ = outer;
    if (inner[0].kind == Kind::require || inner[0].kind == Kind::sum)
      throw Mistake(inner[0].at, "a block starts with something to read");
    return inner;
  }

  Statement statement(Scanner& line, size_t indentation) {
    Statement parsed;
    parsed.at = line.position();
    if (line.take_keyword("repeat")) {
      parse_repeat(line, parsed);
    } else if (line.take_keyword("either")) {
      parsed.kind = Kind::either;
    } else if (line.take_keyword("or")) {
      throw Mistake(parsed.at, "'or' needs an 'either' above it, indented alike");
    } else if (const bool is_tree = line.take_keyword("tree");
               is_tree || line.take_keyword("graph")) {
      parse_edges(line, parsed, is_tree);
    } else if (line.take_keyword("grid")) {
      parse_grid(line, parsed);
    } else if (const bool is_sum = line.take_keyword("sum");
               is_sum || line.take_keyword("require")) {
      parse_condition(line, parsed, is_sum);
    } else {
      parse_line(line, parsed);
    }
    require_end(line);
    if (parsed.kind == Kind::repeat)
      parsed.blocks.push_back(inner_block(parsed.at, indentation, &parsed));
    if (parsed.kind == Kind::either) parse_choices(parsed, indentation);
    return parsed;
  }

  static void require_end(Scanner& line) {
    if (!line.at_end()) line.fail_expecting("the end of the line");
  }

  Range single_count(Scanner& line) {
    const Position at = line.position();
    Range count = items_.count(line);
    if (!count.is_single) throw Mistake(at, "this has to be one number or variable, such as n");
    return count;
  }

  void parse_line(Scanner& line, Statement& parsed) {
    while (!line.at_end()) {
      if (!parsed.items.empty()) {
        const Item& last = parsed.items.back();
        if ((last.count && !last.count->is_single) || last.alphabet.find(' ') != std::string::npos)
          line.fail("nothing can follow '" + last.name + "', which takes the rest of its line");
      }
      Item& item = parsed.items.emplace_back(items_.item(line));
      if (item.count && item.alphabet.find(' ') != std::string::npos)
        throw Mistake(item.at, "the texts of an array cannot hold blanks");
      items_.declare(item);
    }
  }

  void parse_repeat(Scanner& line, Statement& parsed) {
    parsed.kind = Kind::repeat;
    if (line.take_keyword("until"))
      throw Mistake(parsed.at, "say how many rounds there may be, as in 'repeat 1..100 until end'");
    parsed.count = items_.count(line);
    parsed.has_distinct_rounds = line.take_keyword("distinct");
    if (line.take_keyword("until")) parsed.until = line.take_keyword("end") ? "" : line.quoted();
    if (!parsed.count.is_single && !parsed.until)
      line.fail_expecting("'until end', or a last line as in 'until \"0 0\"'");
  }

  void parse_choices(Statement& parsed, size_t indentation) {
    for (Position at = parsed.at;; require_end(lines_[next_++].scanner)) {
      at = parsed.blocks.empty() ? at : lines_[next_ - 1].scanner.position();
      const Block& choice = parsed.blocks.emplace_back(inner_block(at, indentation, nullptr));
      if (choice[0].kind != Kind::line || choice[0].items[0].count)
        throw Mistake(choice[0].at,
                      "a choice starts with a value that tells it from the others, such as \"1\"");
      if (next_ == lines_.size() || lines_[next_].indentation != indentation ||
          !lines_[next_].scanner.take_keyword("or"))
        break;
    }
  }

  void parse_edges(Scanner& line, Statement& parsed, bool is_tree) {
    parsed.kind = Kind::edges;
    Graph& graph = parsed.graph;
    const Expression vertices = graph.vertices = single_count(line).high;
    parsed.count =
        is_tree ? Range{vertices - constant(1), vertices - constant(1), true} : single_count(line);
    graph.is_simple = graph.is_connected = is_tree;
    const std::pair<const char*, bool*> flags[] = {{"simple", &graph.is_simple},
                                                   {"connected", &graph.is_connected},
                                                   {"directed", &graph.is_directed},
                                                   {"acyclic", &graph.is_acyclic},
                                                   {"ascending", &graph.is_ascending}};
    while (!line.at_end() && !line.at_item_name()) {
      const auto* const flag =
          std::find_if(std::begin(flags), std::end(flags),
                       [&](const auto& each) { return line.take_keyword(each.first); });
      if (flag != std::end(flags)) {
        *flag->second = true;
      } else if (line.up_to_blank() == "from") {
        graph.first_vertex = items_.first_vertex(line);
      } else {
        line.fail_expecting(
            "simple, connected, directed, acyclic, ascending, 'from 0', or a weight such as 'w: "
            "1..100'");
      }
    }
    while (!line.at_end()) {
      Item& weight = parsed.items.emplace_back(items_.item(line));
      if (weight.count || weight.alphabet.find(' ') != std::string::npos)
        throw Mistake(weight.at, "a weight is one word");
      items_.imply_room_for(weight, parsed.count.high);
      weight.count = parsed.count;
    }
    const Expression& edges = parsed.count.high;
    const bool is_one_way = !graph.is_directed || graph.is_acyclic || graph.is_ascending;
    const Expression pairs = vertices * (vertices - constant(1));
    items_.imply_at_most(constant(1), vertices, parsed.at, "there is no vertex");
    if (is_tree) return;
    if (graph.is_connected)
      items_.imply_at_most(vertices - constant(1), edges, parsed.at,
                           "there are too few edges to connect the vertices");
    if (graph.is_simple) {
      items_.imply_at_most(edges * constant(is_one_way ? 2 : 1), pairs, parsed.at,
                           "there are too many edges for a simple graph");
    } else if (graph.is_acyclic || graph.is_ascending) {
      items_.imply_at_most(combine(Expression::Kind::least, edges, constant(1)), pairs, parsed.at,
                           "an edge needs two vertices");
    }
  }

  void parse_grid(Scanner& line, Statement& parsed) {
    parsed.kind = Kind::grid;
    Item& rows = parsed.items.emplace_back();
    rows.name = "row";
    rows.at = parsed.at;
    rows.count = parsed.count = single_count(line);
    items_.parse_letters(line, rows, single_count(line));
    if (rows.alphabet.find(' ') != std::string::npos)
      throw Mistake(parsed.at, "a grid cannot hold blanks");
    items_.imply_at_most(constant(std::max<Int>(1, rows.once.size())),
                         parsed.count.high * rows.range.high, parsed.at, "the grid is too small");
  }

  void parse_condition(Scanner& line, Statement& parsed, bool is_sum) {
    using Relation = Condition::Relation;
    parsed.kind = is_sum ? Kind::sum : Kind::require;
    Condition condition{
        items_.expression(line, is_sum), Relation::at_most, {}, parsed.at, "", is_sum};
    constexpr std::string_view signs[] = {"<=", "<", ">=", ">", "==", "!="};
    const auto* const end = std::begin(signs) + (is_sum ? 2 : std::size(signs));
    const auto* const sign = std::find_if(std::begin(signs), end,
                                          [&](std::string_view each) { return line.take(each); });
    if (sign == end) line.fail_expecting(is_sum ? "'<='" : "one of <=, <, >=, >, == and !=");
    condition.right = items_.expression(line);
    if (is_sum && condition.left.last_variable() + 1 <= condition.right.last_variable() + 1)
      throw Mistake(parsed.at, "a sum needs a variable that comes after all those of its bound");
    if (sign->front() == '>') std::swap(condition.left, condition.right);
    if (sign->size() == 1) condition.right = condition.right - constant(1);
    if (*sign == "==" || *sign == "!=")
      condition.relation = *sign == "==" ? Relation::equal : Relation::unequal;
    if (!line.at_end())
      line.fail(
          "a line has one comparison; write two lines for both, or 'a*a + b*b > 0' for not both "
          "zero");
    condition.failure = "'" + line.since(parsed.at) + "' fails";
    parsed.condition = items_.add(std::move(condition));
  }

  std::vector<SourceLine> lines_;
  size_t next_ = 0;
  int depth_ = 0;
  size_t first_in_repeat_ = 0;  // the first variable that the innermost block may declare
  Description description_;
  ItemParser items_{description_};
};

}  // namespace

const Statement* Description::cases() const {
  std::vector<const Statement*> read;
  for (const Statement& statement : statements) {
    if (statement.kind != Statement::Kind::sum && statement.kind != Statement::Kind::require)
      read.push_back(&statement);
  }
  if (read.empty() || read.back()->kind != Statement::Kind::repeat) return nullptr;
  if (read.size() == 1) return read[0]->until ? read[0] : nullptr;
  const Statement& repeat = *read[1];
  const bool is_counted = read.size() == 2 && read[0]->kind == Statement::Kind::line &&
                          read[0]->items.size() == 1 && repeat.count.is_single &&
                          repeat.count.high.is_variable() && !repeat.until;
  if (!is_counted) return nullptr;
  // A list of n plain lines looks the same. Its count is seldom called t, and nothing in it has a
  // size.
  const std::string& name = variables[0].name;
  const bool has_sizes = std::any_of(variables.begin() + 1, variables.end(),
                                     [](const Variable& each) { return each.is_size; });
  return name == "t" || name == "T" || (has_sizes && repeat.blocks[0].size() > 1) ? &repeat
                                                                                  : nullptr;
}

Description parse_description(std::string_view text) {
  if (text.size() > 1 << 16) throw Mistake({1, 1}, "a description has at most 64 KiB");
  return Parser(text).parse();
}

}  // namespace wavefront::spec
