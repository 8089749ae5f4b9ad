// A description as the judge uses it, with errors that name its file, line and column.
#pragma once

#include <memory>

#include "judge/base/file.h"
#include "judge/base/text.h"
#include "judge/description/edits.h"
#include "judge/description/generator.h"

namespace wavefront {

class InputDescription {
 public:
  static InputDescription load(const fs::path& file);
  InputDescription(std::string name, std::string text);

  const std::string& name() const { return name_; }
  const std::string& text() const { return text_; }
  const spec::Description& syntax() const { return *syntax_; }

  std::string generate(const spec::Order& order) const;

  // For a recipe's SEED [SIZE [SHAPE]], where SIZE may be "max".
  std::string generate(const Words& arguments) const;

  // Why the input does not fit, if it does not.
  std::optional<std::string> objection(std::string_view input) const;

  // None if the input does not fit.
  std::vector<spec::Edit> edits_of(std::string_view input) const;

 private:
  [[noreturn]] void report(const spec::Mistake& mistake) const;

  std::string name_;
  std::string text_;
  std::shared_ptr<const spec::Description> syntax_;
};

spec::Shape shape_named(const std::string& name);

}  // namespace wavefront
