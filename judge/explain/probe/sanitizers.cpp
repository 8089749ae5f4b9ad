// Takes the sanitizers' findings as values, in place of the text that they would print.
#include <cstring>

#include "log.h"

// From sanitizer/asan_interface.h. They are weak, since not every build has AddressSanitizer.
extern "C" {
[[gnu::weak]] void __sanitizer_set_death_callback(void (*callback)());
[[gnu::weak]] int __asan_report_present();
[[gnu::weak]] const char* __asan_get_report_description();
[[gnu::weak]] void* __asan_get_report_address();
[[gnu::weak]] int __asan_get_report_access_type();
[[gnu::weak]] const char* __asan_locate_address(void* address, char* name, size_t name_size,
                                                void** block, size_t* block_size);
}

namespace wavefront::probe {
namespace {

// These follow the interface between the compiler and UBSan, which GCC and Clang share.
struct Type {
  uint16_t kind;  // 0 for an integer
  uint16_t info;  // an integer's log2(bits) * 2 + is_signed, or a floating type's bits
  char name[1];

  unsigned bits() const { return kind == 0 ? 1U << (info >> 1) : info; }
};

struct Site {
  const char* file;
  uint32_t line;
  uint32_t column;
  const Type* types[2];  // as many as the check has
};

// The value itself if it fits, and else its address.
using Value = const void*;

template <class Number>
Number read_as(const Value& value) {
  Number number;
  std::memcpy(&number, sizeof number <= sizeof value ? &value : value, sizeof number);
  return number;
}

long double value_of(const Type& type, const Value& value) {
  const bool is_signed = (type.info & 1) != 0;
  if (type.kind != 0 && type.bits() == 32) return read_as<float>(value);
  if (type.kind != 0)
    return type.bits() == 64 ? read_as<double>(value) : read_as<long double>(value);
  if (type.bits() > 64) return read_as<__int128_t>(value);
  const unsigned unused = 64 - type.bits();
  const uint64_t raised = read_as<uint64_t>(value) << unused;
  if (is_signed) return static_cast<int64_t>(raised) >> unused;
  return raised >> unused;
}

void set_value(Text& text, const Type& type, Value value) {
  const bool is_exact = type.kind == 0 && type.bits() <= 64;
  std::snprintf(text, sizeof text, is_exact ? "%.0Lf" : "%Lg", value_of(type, value));
}

Fault fault_with(Kind kind, const Type& named, const Type& type, Value left) {
  Fault fault = fault_of(kind);
  set(fault.type, named.name);
  set_value(fault.left, type, left);
  return fault;
}

// A hash may overflow millions of times. Two from one site are enough to tell that it is one.
bool is_worth_reporting(const void* site) {
  static const void* reported[16];
  int times = 0;
  for (const void*& each : reported) {
    if (each == site && ++times == 2) return false;
    if (each != nullptr) continue;
    each = site;
    return true;
  }
  return false;
}

void report_overflow(const Site& site, Value left, const char* sign, Value right) {
  if (!is_worth_reporting(&site)) return;
  const Type& type = *site.types[0];
  Fault fault = fault_with(Kind::overflow, type, type, left);
  set(fault.detail, sign);
  set_value(fault.right, type, right);
  report(fault);
}

Kind kind_of_memory_error(const char* name) {
  constexpr struct {
    const char* ending;
    Kind kind;
  } kinds[] = {{"-buffer-overflow", Kind::outside_block},
               {"-buffer-underflow", Kind::outside_block},
               {"heap-use-after-free", Kind::freed_memory},
               {"stack-use-after-", Kind::dead_local},
               {"double-free", Kind::bad_free},
               {"bad-free", Kind::bad_free},
               {"allocation-size-too-big", Kind::huge_allocation},
               {"out-of-memory", Kind::huge_allocation},
               {"-param-overlap", Kind::overlapping_copy}};
  for (const auto& [part, kind] : kinds) {
    if (std::strstr(name, part) != nullptr) return kind;
  }
  return Kind::memory_error;
}

// Not __asan_on_error, which holds a lock that __asan_locate_address needs.
void on_sanitizer_death() {
  if (__asan_report_present() == 0) return;
  Fault fault = fault_of(kind_of_memory_error(__asan_get_report_description()));
  fault.is_write = __asan_get_report_access_type() != 0;
  set(fault.detail, __asan_get_report_description());
  if (fault.kind == Kind::outside_block) {
    void* const address = __asan_get_report_address();
    void* block = nullptr;
    size_t size = 0;
    __asan_locate_address(address, fault.detail, sizeof fault.detail, &block, &size);
    fault.number = static_cast<char*>(address) - static_cast<char*>(block);
    if (block != nullptr) fault.size = size;
  }
  report_fatal(fault);
}

__attribute__((constructor(101))) void follow_sanitizer() {
  if (__asan_report_present != nullptr) __sanitizer_set_death_callback(on_sanitizer_death);
}

}  // namespace

extern "C" {

// Mixing up new and free does no harm to a contest program.
const char* __asan_default_options() {
  return "symbolize=0:detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:"
         "malloc_context_size=0:detect_odr_violation=0:detect_stack_use_after_return=0";
}

void __wrap___ubsan_handle_add_overflow(const Site* site, Value left, Value right) {
  report_overflow(*site, left, "+", right);
}

void __wrap___ubsan_handle_sub_overflow(const Site* site, Value left, Value right) {
  report_overflow(*site, left, "-", right);
}

void __wrap___ubsan_handle_mul_overflow(const Site* site, Value left, Value right) {
  report_overflow(*site, left, "*", right);
}

void __wrap___ubsan_handle_negate_overflow(const Site* site, Value value) {
  report_overflow(*site, nullptr, "-", value);
}

void __wrap___ubsan_handle_divrem_overflow(const Site* site, Value left, Value right) {
  const Type& type = *site->types[0];
  if (value_of(type, right) != 0) return report_overflow(*site, left, "/", right);
  report_fatal(fault_with(Kind::division_by_zero, type, type, left));
}

void __wrap___ubsan_handle_shift_out_of_bounds(const Site* site, Value left, Value right) {
  if (!is_worth_reporting(site)) return;
  const Type& type = *site->types[0];
  const long double count = value_of(*site->types[1], right);
  const bool count_fits = count >= 0 && count < type.bits();
  Fault fault = fault_with(count_fits ? Kind::shifted_value : Kind::shift_count, type, type, left);
  set_value(fault.right, *site->types[1], right);
  fault.size = type.bits();
  report(fault);
}

void __wrap___ubsan_handle_float_cast_overflow(const Site* site, Value value) {
  if (is_worth_reporting(site))
    report(fault_with(Kind::conversion, *site->types[1], *site->types[0], value));
}

void __wrap___ubsan_handle_invalid_builtin(const void* site) {
  if (is_worth_reporting(site)) report(fault_of(Kind::zero_has_no_bits));
}

void __wrap___ubsan_handle_out_of_bounds(const Site* site, Value index) {
  report_fatal(fault_with(Kind::array_index, *site->types[0], *site->types[1], index));
}

void __wrap___ubsan_handle_vla_bound_not_positive(const Site* site, Value size) {
  const Type& type = *site->types[0];
  // An array of no items is common, and harmless.
  if (value_of(type, size) < 0) report_fatal(fault_with(Kind::array_size, type, type, size));
}

void __wrap___ubsan_handle_missing_return(const void*) {
  report_fatal(fault_of(Kind::missing_return));
}

}  // extern "C"

}  // namespace wavefront::probe
