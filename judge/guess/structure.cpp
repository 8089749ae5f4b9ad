#include "judge/guess/structure.h"

#include "judge/description/core/reader.h"

namespace wavefront::guess {
namespace {

class StructureReader {
 public:
  StructureReader(Reading& reading, const OnRow& on_row) : reading_(reading), on_row_(on_row) {}

  bool read(const Structure& structure, size_t series) {
    return std::ranges::all_of(structure, [&](const Part& part) {
      return part.body.empty() ? read(part.row, series) : read_repeat(part);
    });
  }

 private:
  bool read(const Row& row, size_t series) {
    if (row.words == 0 && row.array && row.array->value(reading_.slots) == 0)
      return true;  // It is blank.
    if (reading_.lines_left() == 0) return false;
    const Line& line = (*reading_.sample)[reading_.line++];
    const auto kind = row.kinds.find(line[0]);
    if (line.size() < row.words && row.kinds.empty()) return false;
    reading_.slots.resize(row.first_slot);
    for (size_t i = 0; i < std::min(row.words, line.size()); ++i)
      reading_.slots.push_back(spec::number_in(line[i], 0));
    const Int rest = row.array ? row.array->value(reading_.slots) : 0;
    const bool fits = row.kinds.empty()
                          ? row.is_free || (rest >= 0 && line.size() == row.words + rest)
                          : kind != row.kinds.end() && kind->second == line.size();
    if (fits && on_row_) on_row_(row, line, reading_.slots, series);
    return fits;
  }

  bool read_repeat(const Part& repeat) {
    const size_t series = reading_.line + 1;
    const size_t visible = reading_.slots.size();
    const Int count = repeat.until ? 0 : repeat.count.value(reading_.slots);
    if (count < 0 || count > static_cast<Int>(reading_.lines_left())) return false;
    const auto is_at_end = [&] { return reading_.lines_left() <= (repeat.until->empty() ? 0 : 1); };
    for (Int round = 0; repeat.until ? !is_at_end() : round < count; ++round) {
      const size_t before = reading_.line;
      if (!read(repeat.body, series) || (repeat.until && reading_.line == before)) return false;
    }
    reading_.slots.resize(visible);
    if (!repeat.until || repeat.until->empty()) return true;
    return reading_.lines_left() == 1 && (*reading_.sample)[reading_.line++] == *repeat.until;
  }

  Reading& reading_;
  const OnRow& on_row_;
};

}  // namespace

Sample sample_of(std::string_view text) {
  Sample sample;
  for (const std::string_view line : split_lines(text)) {
    if (!trim(line).empty()) sample.push_back(words_of(line));
  }
  return sample;
}

Int Count::value(const Slots& slots) const {
  if (form == nullptr) return constant;
  const Int first = slots[a].value_or(-1);
  const Int second = slots[b].value_or(-1);
  return std::min(first, second) < 0 || std::max(first, second) > 10'000'000
             ? -1
             : form->of(first, second);
}

bool read(const Structure& structure, Reading& reading, const OnRow& on_row) {
  return StructureReader(reading, on_row).read(structure, 0);
}

bool reads_whole(const Structure& structure, const Sample& sample, const OnRow& on_row) {
  Reading reading{&sample};
  return read(structure, reading, on_row) && reading.lines_left() == 0;
}

}  // namespace wavefront::guess
