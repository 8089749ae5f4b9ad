// The command line of every drawing, `drawing text|colour|svg COLUMNS [OUTPUT_FILE] [--case N]`
// with the input on standard input, and the captions that drawings share.
#pragma once

#include <cstdlib>
#include <string>
#include <utility>

#include "file.h"
#include "output.h"
#include "reader.h"
#include "svg_view.h"
#include "text_view.h"

namespace kit {

// The one case to draw, counted from 1; 0 for the usual choice. A Selection takes it.
inline std::size_t wanted_case = 0;

// draw(input, output) returns a Canvas. `output` is a solution's, or null.
template <typename Draw>
int drawing_main(int argc, char** argv, Draw draw) {
  try {
    if (argc > 4 && std::string(argv[argc - 2]) == "--case") {
      wanted_case = std::strtoul(argv[argc - 1], nullptr, 10);
      argc -= 2;
    }
    const std::string format = argc == 3 || argc == 4 ? argv[1] : "";
    const long columns = format.empty() ? 0 : std::min(std::strtol(argv[2], nullptr, 10), 1000L);
    if (columns < 1 || (format != "text" && format != "colour" && format != "svg")) {
      throw std::runtime_error(
          "usage: drawing text|colour|svg COLUMNS [OUTPUT_FILE] [--case N] < INPUT");
    }
    const File output_file = argc == 4 ? open_file(argv[3], "rb") : nullptr;
    Output output(output_file.get());
    Reader input(stdin, Rules::kLoose);
    const Canvas canvas = draw(input, output_file ? &output : nullptr);
    if (wanted_case > 1) throw std::runtime_error("this problem has one case in each input");
    const std::string picture = format == "svg"
                                    ? svg::View(canvas).render()
                                    : TextView(canvas, columns, format == "colour").render();
    if (std::fputs(picture.c_str(), stdout) < 0 || std::fflush(stdout) != 0) {
      throw std::runtime_error("cannot write the picture");
    }
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}

inline std::string counted(long long count, const std::string& thing) {
  return std::to_string(count) + ' ' + thing + (count == 1 ? "" : "s");
}

// Compares the solution's next word, if there is a solution, with the right answer. Says how they
// compare in the caption, and returns whether they differ.
inline bool note_answer(std::vector<Note>& caption, Output* output, const std::string& right) {
  if (!output) return false;
  const std::string word = output->word().value_or("");
  if (word == right) {
    caption.push_back({"The solution agrees.", Tone::kRight});
  } else {
    const std::string answer = word.empty() ? "nothing" : '"' + word + '"';
    caption.push_back({"The solution answered " + answer + ", not " + right + '.', Tone::kWrong});
  }
  return word != right;
}

inline void note_left_over(Canvas& canvas, Output* output) {
  const auto word = output ? output->word() : std::nullopt;
  if (!word) return;
  canvas.notes.push_back({"After the last answer comes \"" + *word + "\".", Tone::kWrong});
}

// Chooses which of many cases to draw: the wanted one, or else the first few, fewer if they are
// tall, and the first that a solution gets wrong.
class Selection {
 public:
  explicit Selection(std::size_t first_few)
      : first_few_(first_few), wanted_(std::exchange(wanted_case, 0)) {}

  // Of the next case, counted from 1.
  std::string number() const { return std::to_string(seen_ + 1); }
  bool found_wrong() const { return found_wrong_; }

  // Whether every answer of a solution has been read, and was right.
  bool has_read_all() const { return !found_wrong_ && (wanted_ == 0 || wanted_ == seen_); }

  // Whether the next case could be drawn, and so is worth solving.
  bool may_take(const Output* output) const {
    // The solution's answers to earlier cases have to be read.
    if (wanted_ > 0) return output != nullptr ? seen_ < wanted_ : seen_ + 1 == wanted_;
    return has_room() || (output != nullptr && !found_wrong_);
  }

  // Every case is either skipped or offered to take().
  void skip() { ++seen_; }
  bool take(bool wrong) {
    const bool taken = wanted_ > 0 ? seen_ + 1 == wanted_ : has_room() || (wrong && !found_wrong_);
    ++seen_;
    found_wrong_ |= wrong;
    taken_ += taken;
    return taken;
  }

  // Counts the rows of a case that was taken. However tall, there is room for two.
  void spend(int rows) { rows_ += std::min(rows, kMostRows / 2); }

  void note_cut(Canvas& canvas, const char* things) const {
    if (wanted_ > seen_)
      throw std::runtime_error("the input's " + std::string(things) + " end at " +
                               std::to_string(seen_));
    if (wanted_ > 0 && taken_ == 0)
      throw std::runtime_error("the solution's output goes wrong before that case");
    if (taken_ < seen_) canvas.notes.push_back(showing(taken_, seen_, things));
  }

 private:
  static constexpr int kMostRows = 24;

  bool has_room() const { return seen_ < first_few_ && rows_ < kMostRows; }

  std::size_t first_few_;
  std::size_t wanted_;
  int rows_ = 0;
  std::size_t seen_ = 0;
  std::size_t taken_ = 0;
  bool found_wrong_ = false;
};

}  // namespace kit
