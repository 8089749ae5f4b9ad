// Arithmetic on a description's variables, also on those whose values are not known yet.
//
// This folder is C++17 and needs no library, since `export` copies it into a package as a
// validator.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace wavefront::spec {

using Int = int64_t;
using Wide = __int128_t;

inline constexpr size_t no_variable = SIZE_MAX;

// Both ends belong to it. Results beyond 2^125 stay there.
struct Interval {
  Wide low;
  Wide high;
};

struct Expression {
  enum class Kind {
    number,
    variable,
    add,
    subtract,
    multiply,
    divide,
    remainder,
    power,
    least,
    greatest
  };
  Kind kind = Kind::number;
  Int number = 0;  // or the variable's index
  std::vector<Expression> operands{};

  // All that it can be while each variable is within its interval. Division rounds down.
  Interval over(const std::vector<Interval>& variables) const;

  bool mentions(size_t variable) const;
  size_t last_variable() const;  // no_variable if it has none
  bool is_variable() const { return kind == Kind::variable; }
};

inline Expression constant(Int number) { return {Expression::Kind::number, number}; }

Expression combine(Expression::Kind kind, Expression left, Expression right);
Expression operator+(Expression left, Expression right);
Expression operator-(Expression left, Expression right);
Expression operator*(Expression left, Expression right);

Wide saturated_product(Wide left, Wide right);

// In units of 10^-decimals.
std::string to_text(Wide number, int decimals = 0);

}  // namespace wavefront::spec
