#include "judge/report/reason_wording.h"

#include <fmt/format.h>

#include <csignal>

#include "judge/base/units.h"
#include "judge/process/outcome.h"

namespace wavefront {
namespace {

// "'long long int'" becomes "a long long".
std::string a_type(std::string name) {
  std::erase(name, '\'');
  name = name.substr(0, name.find(" (aka"));
  if (name.starts_with("long") || name.starts_with("short")) name = replace_all(name, " int", "");
  if (name == "basic_string" || name == "basic_string_view") name = "string";
  if (name.empty()) name = "container";
  return (contains("aeiou_", name.substr(0, 1)) ? "an " : "a ") + name;
}

std::string outside(const std::string& index, const std::string& holder, int64_t size) {
  if (index.empty()) return "an index is outside " + holder;
  if (size < 0) return fmt::format("index {} is outside {}", index, holder);
  if (size == 0) return fmt::format("index {} is outside {} that is empty", index, holder);
  return fmt::format("index {} is outside {} of size {}", index, holder, size);
}

std::string outside_block(const probe::Fault& fault) {
  const std::string_view name = fault.detail;
  const bool has_name = !name.empty() && std::ranges::all_of(name, is_word_byte);
  const std::string block = has_name ? std::string(name) : "its memory";
  const char* const verb = fault.is_write ? "writes" : "reads";
  if (fault.size < 0) return fmt::format("this {} outside an array", verb);
  return fmt::format("this {} {} of {}, which has {}", verb,
                     fault.number < 0 ? "before the start" : "past the end", block,
                     count_of(fault.size, "byte"));
}

std::string exception_of(const probe::Fault& fault) {
  const std::string_view type = fault.type;
  const char* const hint = type == "std::length_error"       ? "; a size is negative or huge"
                           : type == "std::invalid_argument" ? "; the text may not be a number"
                                                             : "";
  return fmt::format("uncaught {}{}{}{}", type, fault.detail[0] != 0 ? ": " : "", fault.detail,
                     hint);
}

std::string sentence_for(const probe::Fault& fault, const std::string& function) {
  using enum probe::Kind;
  const std::string type = a_type(fault.type);
  const auto& [kind, is_write, number, size, left, right, type_name, detail] = fault;
  switch (kind) {
    case exit:
      return fmt::format("the program ends with status {}, and anything but 0 is a failure",
                         number);
    case overflow:
      return fmt::format("{} {} {} does not fit in {}", left, detail, right, type);
    case shift_count:
      return fmt::format("a shift by {} is outside {}, which has {} bits{}", right, type, size,
                         size < 64 && right[0] != '-' ? "; 1LL has 64" : "");
    case shifted_value:
      if (left[0] == '-') return fmt::format("{} << {} shifts a negative number", left, right);
      return fmt::format("{} << {} does not fit in {}", left, right, type);
    case conversion:
      return fmt::format("{} does not fit in {}", left, type);
    case zero_has_no_bits:
      return "__builtin_clz, __builtin_ctz and __lg have no result for 0";
    case input_too_large:
      return "the number in the input does not fit in an int, so this and all later reads fail";
    case division_by_zero:
      return fmt::format("{} is divided by zero", left);
    case missing_return:
      return (function.empty() ? "this function" : function) + " reaches its end without a return";
    case array_size:
      return fmt::format("an array cannot have the size {}", left);
    case array_index: {
      const std::string_view extent =
          std::string_view(type_name).substr(std::string_view(type_name).find('[') + 1);
      return outside(left, "an array", is_digit(extent[0]) ? std::atoll(extent.data()) : -1);
    }
    case container_index:
      return outside(left, type, size);
    case empty_container:
      return fmt::format("{}() is called on {} that is empty",
                         detail[0] != 0 ? detail : "a function", type);
    case empty_range:
      return "this needs a range that is not empty";
    case end_dereferenced:
      return "this uses end(), which is past the last item";
    case iterator_leaves_range:
      return "an iterator is moved before begin() or past end()";
    case stale_iterator:
      return "an iterator is used after its item was erased or its container has grown";
    case foreign_iterator:
      return "the iterators belong to different containers";
    case bad_range:
      return "the range ends before it begins, or its ends belong to different containers";
    case bad_comparator:
      return "the comparator says that an item comes before itself; use < and not <=";
    case unsorted_range:
      return "this needs a sorted range, and the range is not sorted";
    case library_check:
      return detail[0] != 0 ? fmt::format("the standard library's check of {} fails", detail)
                            : "a check in the standard library fails";
    case probe::Kind::outside_block:
      return wavefront::outside_block(fault);
    case freed_memory:
      return fmt::format(
          "this {} freed memory; a reference into a vector ends when the vector grows",
          is_write ? "writes to" : "reads");
    case dead_local:
      return "this uses a local variable that no longer exists";
    case bad_free:
      return "this frees memory that was freed already, or never allocated";
    case huge_allocation:
      return "this asks the heap for more memory than the machine has";
    case overlapping_copy:
      return "this copies between ranges that overlap; memmove can do that";
    case memory_error:
      return fmt::format("this uses memory that is not its own ({})", detail);
    case exception:
      return exception_of(fault);
    case assertion:
      return fmt::format("assert({}) fails", detail);
    case null_pointer:
      return "this uses a null pointer";
    case signal:
      return "here it " +
             Termination{Ending::signalled, static_cast<int>(number), {}, {}}.describe();
    case stack_overflow:
    case sample:
      break;
  }
  return "the stack overflows";
}

struct ReasonInWords {
  const Stack& stack;

  std::string operator()(const probe::Fault& fault) const {
    return sentence_for(fault, stack.empty() ? "" : stack[0].function);
  }

  std::string operator()(const UncaughtException& exception) const {
    return std::string(trim(excerpt(exception.text, 1)));
  }

  std::string operator()(const HotLine& line) const {
    return fmt::format("{}% of the time goes here", line.percent);
  }

  std::string operator()(const MemoryUse& use) const {
    const std::string size = use.bytes > 0 ? fmt::format(" ({})", format_size(use.bytes)) : "";
    switch (use.area) {
      case MemoryUse::Area::heap:
        return fmt::format("the memory goes to the heap{}{}", size,
                           stack.empty() ? "" : ", which grows here");
      case MemoryUse::Area::recursion:
        return fmt::format("the memory goes to the stack{}: the recursion{} is endless or too deep",
                           size, use.name.empty() ? "" : " of " + use.name);
      case MemoryUse::Area::locals:
        return fmt::format("the memory goes to the stack{}: a local array is too large", size);
      case MemoryUse::Area::globals:
        break;
    }
    return fmt::format("the memory goes to globals{}, of which {} takes {}", size, use.name,
                       format_size(use.bytes_of_name));
  }

  std::string operator()(const DiffersUnoptimised& differs) const {
    return fmt::format(
        "at another optimisation level it {}, so its behaviour is undefined; look for a variable "
        "that is read before it is set",
        differs.passes ? "passes" : "behaves differently");
  }

  std::string operator()(const Unsteady& unsteady) const {
    return fmt::format(
        "it {} when run again, so it depends on chance, the clock or a variable that is never set",
        unsteady.passes ? "passed" : "did something else");
  }

  std::string operator()(const OnlyDifference& only) const {
    using enum OnlyDifference::Kind;
    switch (only.kind) {
      case spacing:
        return "the only difference is in spaces or line breaks; --compare tokens would pass";
      case letter_case:
        return "the only difference is letter case; --ignore-case would pass";
      case rounding:
        return fmt::format("the only difference is rounding; --tolerance 1e{} would pass",
                           only.tolerance_exponent);
      case exponent:
        return fmt::format(
            "the only difference is rounding, as in {}: print an integer type, or fixed digits; "
            "--tolerance 1e{} would pass",
            only.example, only.tolerance_exponent);
      case needless_point:
        return fmt::format(
            "the only difference is the decimal point in {}; the answer has integers",
            only.example);
      case brackets:
        return "the only difference is brackets, commas or quotes; print the items, and not the "
               "list";
      case line_order:
        return "the only difference is the order of the lines";
      case word_order:
        return "the only difference is the order of the words";
      case encoding:
        return "the only difference is the text encoding; save both the source and the answer as "
               "UTF-8";
      case marked_as_unicode:
        return "the only difference is the text encoding: the output starts with a byte-order mark";
      case nul_bytes:
        return "the only difference is that the output has NUL bytes, which a terminal does not "
               "show";
      case extra_words:
        break;
    }
    return fmt::format(
        "the answer is there, among other words such as \"{}\"; print only the answer",
        only.example);
  }

  std::string operator()(const WindowsFormat&) const {
    return "%I64d works only on Windows; write %lld";
  }
  std::string operator()(const NeverFlushed&) const {
    return "this writer is never flushed, so its output is lost";
  }

  std::string operator()(const CutTo32Bits& cut) const {
    return fmt::format(
        "the output is {} cut to 32 bits, so an int somewhere has to be a 64-bit type",
        cut.expected);
  }

  std::string operator()(const Diagnostic& warning) const { return "warning: " + warning.text; }

  std::string operator()(const FailingCase& failing) const {
    return fmt::format(
        "it fails on case {} of {}{}", failing.number, failing.count,
        failing.passes_alone
            ? ", which passes on its own, so something is left over from an earlier case"
            : "");
  }

  std::string operator()(const OlderStandard& standard) const {
    return fmt::format("it compiles as {}; give --cxxflags -std={}",
                       replace_all(standard.name, "gnu", "C"), standard.name);
  }

  std::string operator()(const HashOverflow&) const {
    return "a run with checks found only this overflow, which looks like a hash and so harmless";
  }

  std::string operator()(const ChecksFoundNothing& checks) const {
    return checks.have_finished ? "a run with checks found no fault"
                                : "a run with checks found nothing before it was stopped; a "
                                  "smaller test would tell more";
  }

  std::string operator()(const CouldNotExplain& could_not) const {
    return "could not look further: " + std::string(trim(excerpt(could_not.why, 1)));
  }
};

}  // namespace

std::string describe(const Reason& reason) {
  return printable_line(std::visit(ReasonInWords{reason.stack}, reason.fact));
}

std::string describe(const Place& place) {
  return fmt::format("{}:{}", printable_line(display_path(place.file)), place.line);
}

}  // namespace wavefront
