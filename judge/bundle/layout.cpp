#include "judge/bundle/layout.h"

#include <fmt/format.h>

#include <algorithm>

#include "judge/bundle/comments.h"
#include "judge/bundle/needed_directives.h"

namespace wavefront {
namespace {

size_t line_breaks(std::string_view gap) { return std::ranges::count(gap, '\n'); }

void drop_repeated_includes(const Listing& listing, Kept& kept) {
  std::set<std::string> included;
  int depth = 0;
  for (size_t i = 0; i < listing.size(); ++i) {
    const ListedToken& token = listing[i];
    if (!kept[i]) continue;
    depth += token.conditional_step();
    if (token.macro() == "NDEBUG") included.clear();  // <cassert> looks at it anew each time.
    if (token.directive() != "include") continue;
    const std::string header = token.header();
    const bool is_covered = included.contains("<bits/stdc++.h>") && is_standard_header(header) &&
                            header != "<cassert>" && header != "<execution>";
    if (!token.is_users() && (included.contains(header) || is_covered)) kept[i] = false;
    if (depth == 0) included.insert(header);
  }
}

// The positions of the kept tokens, with the library's includes drawn up to the first one.
std::vector<size_t> order_of(const Listing& listing, const Kept& kept, Caution caution) {
  std::vector<size_t> order;
  size_t place = SIZE_MAX;  // for the next include
  int depth = 0;            // of conditionals and braces
  for (size_t i = 0; i < listing.size(); ++i) {
    const ListedToken& token = listing[i];
    if (!kept[i]) continue;
    const bool is_include =
        token.directive() == "include" && depth == 0 && token.header().starts_with('<');
    if (is_include && !token.is_users() && place != SIZE_MAX && caution == Caution::bold) {
      order.insert(order.begin() + static_cast<ptrdiff_t>(place++), i);
      continue;
    }
    order.push_back(i);
    depth += token.conditional_step() + token.brace_step();
    if (configures_headers(token)) place = SIZE_MAX;
    if (is_include && (place == SIZE_MAX || place + 1 == order.size())) place = order.size();
  }
  return order;
}

// Drops the `}` and the `namespace a {` between two blocks of the library that follow each other.
void join_namespaces(const Listing& listing, std::vector<size_t>& order, Kept& kept) {
  const auto text = [&](size_t at) { return at < order.size() ? listing[order[at]].text : ""; };
  std::vector<std::string_view> open;  // each brace's namespace, if it has one
  for (size_t at = 0; at < order.size(); ++at) {
    const ListedToken& token = listing[order[at]];
    if (token.text == "{") {
      const bool is_namespace = text(at - 2) == "namespace" && text(at - 3) != "inline";
      open.push_back(is_namespace && !token.is_users() ? text(at - 1) : "");
    } else if (token.text == "}" && !open.empty()) {
      if (text(at + 1) == "namespace" && text(at + 2) == open.back() && text(at + 3) == "{" &&
          !listing[order[at + 1]].is_users()) {
        for (size_t i = at; i < at + 4; ++i) kept[order[i]] = false;
        at += 3;
      } else {
        open.pop_back();
      }
    }
  }
  std::erase_if(order, [&](size_t i) { return !kept[i]; });
}

// Where tokens have gone, the widest of their gaps stands for all, with the token's own indent.
std::string gap_between(const Listing& listing, size_t before, size_t at) {
  const ListedToken& token = listing[at];
  const ListedToken& previous = listing[before];
  if (before + 1 == at && token.file == previous.file) return std::string(token.gap);
  size_t breaks = line_breaks(token.gap);
  size_t line_start = at;
  for (size_t i = at; i > before && i > 0; --i) {
    if (listing[i].line == token.line) line_start = i;
    const bool is_outer_gap = i == before + 1 || listing[i].line == token.line;
    if (is_outer_gap) breaks = std::max(breaks, line_breaks(listing[i].gap));
  }
  if (token.file != previous.file || before > at) breaks = 2;
  const bool is_label =
      token.text == "public" || token.text == "private" || token.text == "protected";
  const bool opens = (previous.text == "{" && line_breaks(listing[before + 1].gap) < 2) ||
                     previous.text == ":" || previous.opens_conditional();
  const bool closes =
      token.directive() == "endif" || (token.text == "}" && line_breaks(token.gap) < 2);
  if (is_label) breaks = 2;
  // A header's heading introduces the code that it has moved down to.
  if (previous.kind == Token::Kind::comment && token.kind != Token::Kind::comment &&
      token.file == previous.file && !token.is_users() && before + 1 != at &&
      contains(previous.gap, "\n"))
    breaks = 1;
  if (opens || closes || (token.directive() == "include" && previous.directive() == "include"))
    breaks = std::min<size_t>(breaks, 1);
  if (breaks == 0 && token.is_code() && previous.is_code()) return " ";
  const std::string_view own = listing[line_start].gap;
  return std::string(std::clamp<size_t>(breaks, 1, 2), '\n')
      .append(own.substr(own.rfind('\n') + 1));
}

}  // namespace

PlacedTokens lay_out(const Listing& listing, const Kept& possible, const Kept& needed,
                     Caution caution) {
  Kept kept = needed;
  drop_repeated_includes(listing, kept);
  std::vector<size_t> order = order_of(listing, kept, caution);
  join_namespaces(listing, order, kept);
  order = with_comments(listing, possible, order);
  PlacedTokens layout;
  for (size_t i = 0; i < order.size(); ++i)
    layout.push_back(
        {&listing[order[i]], i == 0 ? "" : gap_between(listing, order[i - 1], order[i])});
  return layout;
}

std::string text_of(const PlacedTokens& layout) {
  std::string text;
  for (const auto& [token, gap] : layout) text.append(gap).append(token->text);
  return text + '\n';
}

std::string text_on_original_lines(const PlacedTokens& layout, std::string_view file_name) {
  std::string text;
  size_t line = SIZE_MAX;
  for (const auto& [token, gap] : layout) {
    if (token->directive() == "line") continue;
    const size_t wanted = token->statement_line;
    if (line > wanted) {
      text += fmt::format("\n#line {} \"{}\"\n", wanted, file_name);
    } else {
      text += line < wanted ? std::string(wanted - line, '\n') : gap.empty() ? "" : " ";
    }
    text += token->text;
    line = wanted + line_breaks(token->text);
  }
  return text + '\n';
}

}  // namespace wavefront
