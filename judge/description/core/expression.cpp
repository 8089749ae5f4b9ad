#include "expression.h"

#include <algorithm>

namespace wavefront::spec {
namespace {

constexpr Wide huge = Wide{1} << 125;

Wide saturated(Wide number) { return std::clamp(number, -huge, huge); }

Wide quotient(Wide left, Wide right) {
  return left / right - (left % right != 0 && (left < 0) != (right < 0) ? 1 : 0);
}

Wide power(Wide base, Wide exponent) {
  if (exponent < 0) return 0;
  Wide result = 1;
  // Past 126 steps, only the sign can change.
  for (Wide left = exponent > 127 ? 126 + exponent % 2 : exponent; left > 0; --left)
    result = saturated_product(result, base);
  return result;
}

Interval over_corners(Interval left, Interval right, Wide (*operation)(Wide, Wide)) {
  const auto [low, high] =
      std::minmax({operation(left.low, right.low), operation(left.low, right.high),
                   operation(left.high, right.low), operation(left.high, right.high)});
  return {low, high};
}

}  // namespace

Wide saturated_product(Wide left, Wide right) {
  const auto is_small = [](Wide number) { return number == static_cast<Int>(number); };
  if (is_small(left) && is_small(right)) return saturated(left * right);
  if (left == 0 || right == 0) return 0;
  const auto size = [](Wide number) { return number < 0 ? -number : number; };
  if (size(left) <= huge / size(right)) return left * right;
  return (left < 0) != (right < 0) ? -huge : huge;
}

Interval Expression::over(const std::vector<Interval>& variables) const {
  if (kind == Kind::number) return {number, number};
  if (kind == Kind::variable) return variables[number];
  const Interval left = operands[0].over(variables);
  const Interval right = operands[1].over(variables);
  const bool is_exact = left.low == left.high && right.low == right.high;
  const bool may_be_zero = right.low <= 0 && right.high >= 0;
  constexpr Interval anything = {-huge, huge};
  switch (kind) {
    case Kind::add:
      return {saturated(left.low + right.low), saturated(left.high + right.high)};
    case Kind::subtract:
      return {saturated(left.low - right.high), saturated(left.high - right.low)};
    case Kind::multiply:
      return over_corners(left, right, saturated_product);
    case Kind::divide:
      if (may_be_zero) return is_exact ? Interval{0, 0} : anything;
      return over_corners(left, right, quotient);
    case Kind::remainder: {
      if (!is_exact) return right.low > 0 ? Interval{0, right.high - 1} : anything;
      const Wide rest = may_be_zero ? 0 : left.low - quotient(left.low, right.low) * right.low;
      return {rest, rest};
    }
    case Kind::power:
      return is_exact || (left.low >= 0 && right.low >= 0) ? over_corners(left, right, power)
                                                           : anything;
    case Kind::least:
      return {std::min(left.low, right.low), std::min(left.high, right.high)};
    default:
      return {std::max(left.low, right.low), std::max(left.high, right.high)};
  }
}

bool Expression::mentions(size_t variable) const {
  if (kind == Kind::variable) return static_cast<size_t>(number) == variable;
  return !operands.empty() && (operands[0].mentions(variable) || operands[1].mentions(variable));
}

size_t Expression::last_variable() const {
  if (operands.empty()) return kind == Kind::variable ? number : no_variable;
  return std::max(operands[0].last_variable() + 1, operands[1].last_variable() + 1) - 1;
}

Expression combine(Expression::Kind kind, Expression left, Expression right) {
  Expression combined{kind};
  combined.operands.push_back(std::move(left));
  combined.operands.push_back(std::move(right));
  return combined;
}

Expression operator+(Expression left, Expression right) {
  return combine(Expression::Kind::add, std::move(left), std::move(right));
}

Expression operator-(Expression left, Expression right) {
  return combine(Expression::Kind::subtract, std::move(left), std::move(right));
}

Expression operator*(Expression left, Expression right) {
  return combine(Expression::Kind::multiply, std::move(left), std::move(right));
}

std::string to_text(Wide number, int decimals) {
  if (decimals == 0 && number == static_cast<Int>(number))
    return std::to_string(static_cast<Int>(number));
  std::string text;
  int digits = 0;
  for (Wide rest = number < 0 ? -number : number; rest > 0 || digits <= decimals; rest /= 10) {
    text += static_cast<char>('0' + rest % 10);
    if (++digits == decimals) text += '.';
  }
  if (number < 0) text += '-';
  return {text.rbegin(), text.rend()};
}

}  // namespace wavefront::spec
