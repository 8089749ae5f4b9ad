// A problem's statement, from Markdown with $maths$ to what other judges show.
#pragma once

#include "judge/base/file.h"
#include "judge/base/text.h"

namespace wavefront {

struct ExportedStatement {
  std::string latex;
  std::string html;
  Words images;    // as the text names them
  Words left_out;  // the headings of sections
};

// A README may also explain the solution, so only the sections that a statement has are taken.
enum class Sections { all, of_a_statement };

ExportedStatement convert_statement(const std::string& title, const std::string& markdown,
                                    Sections sections);

// From LaTeX files under their headings, as Polygon keeps them. Its HTML shows them as they are.
ExportedStatement statement_of_sections(
    const std::string& title, const std::vector<std::pair<std::string, fs::path>>& sections);

}  // namespace wavefront
