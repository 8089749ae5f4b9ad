// What the probe, which is linked into a solution, tells the judge. Both sides compile this file.
#pragma once

#include <cstdint>

namespace wavefront::probe {

// In the program's scratch folder. It holds one Record after another.
inline constexpr const char* log_name = ".probe-log";

// Beside each kind, the fields of Fault that it fills.
enum class Kind : int32_t {
  sample,
  exit,  // number: the status

  // The program goes on after these, and only the first few are recorded.
  overflow,       // left (empty for a negation), detail (the operator), right, type
  shift_count,    // right, type
  shifted_value,  // left, right, type
  conversion,     // left, type
  zero_has_no_bits,
  input_too_large,

  division_by_zero,  // left
  missing_return,
  array_size,       // left
  array_index,      // left, type
  container_index,  // left, size, type
  empty_container,  // type, detail (the member function)
  empty_range,
  end_dereferenced,
  iterator_leaves_range,
  stale_iterator,
  foreign_iterator,
  bad_range,
  bad_comparator,
  unsorted_range,
  library_check,  // detail (the condition that failed), type

  outside_block,  // number (the offset), size, detail (the variable's name), is_write
  freed_memory,   // is_write
  dead_local,
  bad_free,
  huge_allocation,
  overlapping_copy,
  memory_error,  // detail (AddressSanitizer's name for it)

  exception,  // type, detail
  assertion,  // detail
  null_pointer,
  signal,          // number
  stack_overflow,  // size: how deep the stack is
};

constexpr bool is_fatal(Kind kind) { return kind >= Kind::division_by_zero; }

using Text = char[160];

struct Fault {
  Kind kind;
  bool is_write;
  int64_t number;
  int64_t size;  // -1 if unknown
  Text left;
  Text right;
  Text type;
  Text detail;
};

// Resident bytes.
struct Memory {
  uint64_t all;
  uint64_t stack;  // of the first thread
  uint64_t globals;
};

inline constexpr uint64_t most_frames = 64;

struct Record {
  Fault fault;
  Memory memory;
  uint64_t frame_count;
  uint64_t frames[most_frames];  // addresses as in the program's file, innermost first
};

// The linker sends calls of each of these to the probe's __wrap_NAME.
inline constexpr const char* wrapped_functions[] = {
    "__assert_fail",
    "__ubsan_handle_add_overflow",
    "__ubsan_handle_sub_overflow",
    "__ubsan_handle_mul_overflow",
    "__ubsan_handle_negate_overflow",
    "__ubsan_handle_divrem_overflow",
    "__ubsan_handle_shift_out_of_bounds",
    "__ubsan_handle_out_of_bounds",
    "__ubsan_handle_missing_return",
    "__ubsan_handle_vla_bound_not_positive",
    "__ubsan_handle_float_cast_overflow",
    "__ubsan_handle_invalid_builtin",
    "_ZSt21__glibcxx_assert_failPKciS0_S0_",
    "_ZNSirsERi",
    "_ZNK11__gnu_debug16_Error_formatter10_M_messageENS_13_Debug_msg_idE",
    "_ZNK11__gnu_debug16_Error_formatter8_M_errorEv"};

}  // namespace wavefront::probe
