// Parses the items of a line, and keeps track of the variables that they declare.
#pragma once

#include "scanner.h"

namespace wavefront::spec {

class ItemParser {
 public:
  explicit ItemParser(Description& description) : description_(description) {}

  Item item(Scanner& line);

  // "[.#] one S", for texts of that length.
  void parse_letters(Scanner& line, Item& item, const std::optional<Range>& length);

  // Makes a single integer or text known by its name, until the end of its block.
  void declare(Item& item);
  size_t scope_size() const { return visible_.size(); }
  void leave_scope(size_t size) { visible_.resize(size); }

  // A sum may name the variables of blocks that have ended.
  Expression expression(Scanner& line, bool is_in_sum = false);
  Range range(Scanner& line);

  // Also marks its variables as sizes.
  Range count(Scanner& line);
  void use_as_count(const Range& count, Position at);

  Int first_vertex(Scanner& line);  // "from 0"

  // Throws if it can never hold. Returns its index.
  size_t add(Condition condition);
  void imply_at_most(Expression left, Expression right, Position at, std::string failure);
  void imply_room_for(const Item& item, const Expression& count);

 private:
  void parse_number(Scanner& line, Item& item);
  void parse_type(Scanner& line, Item& item);

  Description& description_;
  std::vector<size_t> visible_;
};

}  // namespace wavefront::spec
