#include "judge/formats/icpc/statement.h"

#include <cmark.h>
#include <fmt/format.h>

#include <algorithm>
#include <memory>

namespace wavefront {
namespace {

using Node = std::unique_ptr<cmark_node, decltype(&cmark_node_free)>;

std::string html_escaped(const std::string& text) {
  return replace_all(replace_all(replace_all(text, "&", "&amp;"), "<", "&lt;"), ">", "&gt;");
}

// cmark knows no maths and no tables, so each piece of those waits here while a plain word stands
// in for it.
class Extensions {
 public:
  std::string take_from(std::string_view text) {
    std::string rest;
    while (!text.empty()) {
      const std::string_view formula = text.substr(0, formula_length(text));
      const auto* const tag = std::ranges::find_if(
          tags, [&](const auto& each) { return text.starts_with(each.first); });
      size_t length = formula.size();
      if (!formula.empty()) {
        rest += stand_in(std::string(formula), html_escaped(std::string(formula)));
      } else if (tag != std::end(tags)) {
        rest += stand_in(std::string(tag->second), std::string(tag->first));
        length = tag->first.size();
      } else {
        rest += text.substr(0, length = plain_length(text));
      }
      text.remove_prefix(length);
    }
    return without_tables(rest);
  }

  std::string put_into(std::string text, bool is_html) const {
    for (size_t i = 0; i < pieces_.size(); ++i)
      text = replace_all(text, word_for(i), is_html ? pieces_[i].html : pieces_[i].latex);
    return text;
  }

 private:
  struct Piece {
    std::string latex;
    std::string html;
  };

  static constexpr std::pair<std::string_view, std::string_view> tags[] = {
      {"<sup>", "\\textsuperscript{"},
      {"</sup>", "}"},
      {"<sub>", "\\textsubscript{"},
      {"</sub>", "}"},
      {"<br>", "\\newline{}"}};

  static std::string word_for(size_t index) { return fmt::format("WavefrontPiece{}Q", index); }

  std::string stand_in(std::string latex, std::string html) {
    pieces_.push_back({std::move(latex), std::move(html)});
    return word_for(pieces_.size() - 1);
  }

  // A table becomes one paragraph, with stand-ins between its cells.
  std::string without_tables(const std::string& text) {
    const std::vector<std::string_view> lines = split_lines(text);
    const auto is_rule = [&](size_t i) {
      return i < lines.size() && contains(lines[i], "|") && contains(lines[i], "-") &&
             lines[i].find_first_not_of("|-: ") == std::string_view::npos;
    };
    std::string rest;
    for (size_t i = 0; i < lines.size(); rest += '\n') {
      if (!is_rule(i + 1)) {
        rest += lines[i++];
        continue;
      }
      const std::string columns(split_at(trim(lines[i + 1]), "|").size(), 'l');
      rest += stand_in("\\begin{tabular}{" + columns + "}\n", "<table>");
      for (; i < lines.size() && contains(lines[i], "|"); ++i) {
        if (is_rule(i)) continue;
        const Words cells = split_at(trim(lines[i]), "|");
        rest += fmt::format("{} {} {}", stand_in("", "<tr><td>"),
                            fmt::join(cells, stand_in("&", "<td>")),
                            stand_in(is_rule(i + 1) ? "\\\\ \\hline\n" : "\\\\\n", "</tr>"));
      }
      rest += stand_in("\\end{tabular}", "</table>");
    }
    return rest;
  }

  // As in Pandoc, "$5 and $6" is none: a formula has no blank inside a dollar, nor a digit after.
  static size_t formula_length(std::string_view text) {
    if (text.starts_with("\\(") && contains(text, "\\)")) return text.find("\\)") + 2;
    if (text[0] != '$') return 0;
    const std::string_view dollars = text.starts_with("$$") ? "$$" : "$";
    size_t end = text.find(dollars, dollars.size());
    while (end != std::string_view::npos && text[end - 1] == '\\')
      end = text.find(dollars, end + 1);
    if (end == std::string_view::npos || contains(text.substr(0, end), "\n\n")) return 0;
    const bool is_money = is_space(text[1]) || is_space(text[end - 1]) ||
                          (end + 1 < text.size() && is_digit(text[end + 1]));
    return dollars.size() == 1 && is_money ? 0 : end + dollars.size();
  }

  // Of an escape, of code between backticks, or of one byte.
  static size_t plain_length(std::string_view text) {
    if (text[0] != '`') return text[0] == '\\' && text.size() > 1 ? 2 : 1;
    const std::string_view ticks = text.substr(0, text.find_first_not_of('`'));
    const size_t end = text.find(ticks, ticks.size());
    return end == std::string_view::npos ? ticks.size() : end + ticks.size();
  }

  std::vector<Piece> pieces_;
};

std::vector<cmark_node*> nodes_within(cmark_node* root) {
  std::vector<cmark_node*> nodes;
  const std::unique_ptr<cmark_iter, decltype(&cmark_iter_free)> walk(cmark_iter_new(root),
                                                                     cmark_iter_free);
  while (cmark_iter_next(walk.get()) != CMARK_EVENT_DONE) {
    if (cmark_iter_get_event_type(walk.get()) == CMARK_EVENT_ENTER)
      nodes.push_back(cmark_iter_get_node(walk.get()));
  }
  return nodes;
}

std::string text_of(cmark_node* root) {
  std::string text;
  for (cmark_node* node : nodes_within(root)) {
    if (const char* literal = cmark_node_get_literal(node)) text += literal;
  }
  return text;
}

Node paragraph_of(const std::string& text) {
  Node paragraph(cmark_node_new(CMARK_NODE_PARAGRAPH), cmark_node_free);
  cmark_node* const words = cmark_node_new(CMARK_NODE_TEXT);
  cmark_node_set_literal(words, text.c_str());
  cmark_node_append_child(paragraph.get(), words);
  return paragraph;
}

std::string rendered(char* text) {
  return std::unique_ptr<char, decltype(&std::free)>(text, std::free).get();
}

std::string latex_of(cmark_node* root) {
  return rendered(cmark_render_latex(root, CMARK_OPT_DEFAULT, 0));
}

bool starts_with_any(const std::string& heading, std::string_view starts) {
  const std::string lower = replace_all(replace_all(lowercase(heading), "【", ""), "the ", "");
  return std::ranges::any_of(split_words(starts),
                             [&](const std::string& start) { return lower.starts_with(start); });
}

bool opens_a_statement(const std::string& heading) {
  return starts_with_any(heading,
                         "task problem statement description legend 题目描述 问题描述 题意");
}

bool belongs_to_a_statement(const std::string& heading) {
  return opens_a_statement(heading) ||
         starts_with_any(heading,
                         "input output interact constraint limit scoring subtask note background "
                         "story 题目背景 输入 输出 交互 数据 说明 提示 评测");
}

// Returns the headings of the sections that it has removed.
Words keep_statement(cmark_node* document, Sections sections) {
  std::vector<cmark_node*> blocks;
  for (cmark_node* node = cmark_node_first_child(document); node != nullptr;
       node = cmark_node_next(node))
    blocks.push_back(node);
  const auto starts_section = [](cmark_node* node) {
    const int level = cmark_node_get_heading_level(node);
    return level == 1 || level == 2;
  };
  const bool has_opening = std::ranges::any_of(blocks, [&](cmark_node* node) {
    return cmark_node_get_heading_level(node) == 2 && opens_a_statement(text_of(node));
  });
  Words left_out;
  bool is_kept = sections == Sections::all || !has_opening;
  for (cmark_node* node : blocks) {
    bool is_superfluous = false;
    if (node == blocks.front() && cmark_node_get_heading_level(node) == 1) {
      is_superfluous = true;  // The title comes from problem.yaml.
    } else if (starts_section(node)) {
      const std::string heading = text_of(node);
      is_kept = sections == Sections::all || belongs_to_a_statement(heading);
      is_superfluous = heading == "Task";
      if (!is_kept) left_out.push_back(heading);
      cmark_node_set_heading_level(node, 2);
    }
    if (!is_kept || is_superfluous) cmark_node_free(node);
  }
  return left_out;
}

// The renderers would drop it, and in "a<b and c>d" it is none.
void turn_html_into_text(cmark_node* document) {
  for (cmark_node* node : nodes_within(document)) {
    const cmark_node_type type = cmark_node_get_type(node);
    if (type != CMARK_NODE_HTML_INLINE && type != CMARK_NODE_HTML_BLOCK) continue;
    const std::string text = cmark_node_get_literal(node);
    Node paragraph = paragraph_of(text.starts_with("<!--") ? "" : text);
    cmark_node_replace(node, type == CMARK_NODE_HTML_BLOCK
                                 ? paragraph.release()
                                 : cmark_node_first_child(paragraph.get()));
    cmark_node_free(node);
  }
}

}  // namespace

ExportedStatement statement_of_sections(
    const std::string& title, const std::vector<std::pair<std::string, fs::path>>& sections) {
  ExportedStatement statement = convert_statement(title, "", Sections::all);
  for (const auto& [heading, file] : sections) {
    const std::string text =
        replace_all(replace_all(read_file(file), "\r", ""), "\\t{", "\\texttt{");
    if (!heading.empty()) statement.latex += fmt::format("\\section*{{{}}}\n", heading);
    statement.latex += text + "\n\n";
    statement.html += fmt::format("<h2>{}</h2>\n<p style=\"white-space: pre-wrap\">{}</p>\n",
                                  heading, html_escaped(text));
    for (size_t at = 0; (at = text.find("\\includegraphics", at)) != std::string::npos; ++at) {
      const size_t start = text.find('{', at) + 1;
      statement.images.push_back(text.substr(start, text.find('}', start) - start));
    }
  }
  return statement;
}

ExportedStatement convert_statement(const std::string& title, const std::string& markdown,
                                    Sections sections) {
  Extensions extensions;
  const std::string text = extensions.take_from(markdown);
  const Node document(cmark_parse_document(text.data(), text.size(), CMARK_OPT_DEFAULT),
                      cmark_node_free);
  ExportedStatement statement;
  for (const std::string& heading : keep_statement(document.get(), sections))
    statement.left_out.push_back(extensions.put_into(heading, false));
  turn_html_into_text(document.get());
  for (cmark_node* node : nodes_within(document.get())) {
    if (cmark_node_get_type(node) == CMARK_NODE_IMAGE)
      statement.images.emplace_back(cmark_node_get_url(node));
  }

  // A statement's sections have no numbers, and stand right below its title.
  std::string latex = replace_all(latex_of(document.get()), "\\subsection{", "\\section*{");
  latex = replace_all(latex, "\\subsubsection{", "\\subsection*{");
  statement.latex =
      fmt::format("\\problemname{{{}}}\n\n{}", trim(latex_of(paragraph_of(title).get())),
                  extensions.put_into(latex, false));
  statement.html = fmt::format(
      "<!DOCTYPE html>\n<meta charset=\"utf-8\">\n<title>{0}</title>\n<h1>{0}</h1>\n{1}",
      html_escaped(title),
      extensions.put_into(rendered(cmark_render_html(document.get(), CMARK_OPT_DEFAULT)), true));
  return statement;
}

}  // namespace wavefront
