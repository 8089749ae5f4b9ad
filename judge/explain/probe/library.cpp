// Takes the findings of libstdc++'s checks, and uncaught exceptions. Built with
// -fno-access-control.
#include <cxxabi.h>

#include <climits>
#include <cstring>
#include <exception>
#include <istream>
#include <string>
#include <typeinfo>

// It takes the headers above for granted.
#include <debug/formatter.h>

#include "log.h"

namespace wavefront::probe {
namespace {

using Formatter = __gnu_debug::_Error_formatter;

__gnu_debug::_Debug_msg_id failed_check;

// From a signature such as "T& std::vector<_Tp, _Alloc>::front() [with ...]".
Fault fault_in(Kind kind, const char* signature) {
  Fault fault = fault_of(kind);
  const std::string whole = signature != nullptr ? signature : "";
  const std::string function = whole.substr(0, whole.find('('));
  const size_t member = function.rfind(">::");
  if (member == std::string::npos) return fault;
  const size_t end = function.rfind('<', member);
  const size_t start = function.rfind(':', end) + 1;
  set(fault.type, function.substr(start, end - start).c_str());
  set(fault.detail, function.substr(member + 3).c_str());
  return fault;
}

[[noreturn]] void report_index(const char* signature, long index, long size) {
  Fault fault = fault_in(Kind::container_index, signature);
  std::snprintf(fault.left, sizeof fault.left, "%ld", index);
  fault.size = size;
  report_fatal(fault);
}

bool has_iterator_that_is(Formatter::_Iterator_state state, const Formatter& error) {
  for (unsigned i = 0; i < error._M_num_parameters; ++i) {
    const Formatter::_Parameter& each = error._M_parameters[i];
    if (each._M_kind == Formatter::_Parameter::__iterator &&
        each._M_variant._M_iterator._M_state == state)
      return true;
  }
  return false;
}

Kind kind_of(const Formatter& error) {
  using namespace __gnu_debug;
  if (has_iterator_that_is(Formatter::__singular, error)) return Kind::stale_iterator;
  switch (failed_check) {
    case __msg_empty:
      return Kind::empty_container;
    case __msg_non_empty_range:
      return Kind::empty_range;
    case __msg_bad_deref:
    case __msg_erase_bad:
      return Kind::end_dereferenced;
    case __msg_bad_inc:
    case __msg_bad_dec:
    case __msg_iter_subscript_oob:
    case __msg_advance_oob:
    case __msg_retreat_oob:
      return Kind::iterator_leaves_range;
    case __msg_insert_different:
    case __msg_erase_different:
    case __msg_compare_different:
    case __msg_order_different:
    case __msg_distance_different:
      return Kind::foreign_iterator;
    case __msg_valid_range:
    case __msg_valid_range2:
      return Kind::bad_range;
    case __msg_irreflexive_ordering:
      return Kind::bad_comparator;
    case __msg_unpartitioned:
    case __msg_unpartitioned_pred:
    case __msg_unsorted:
    case __msg_unsorted_pred:
      return Kind::unsorted_range;
    default:
      return Kind::library_check;
  }
}

// No frame has been left yet, since the search for a handler has failed.
void on_terminate() {
  const std::type_info* const type = abi::__cxa_current_exception_type();
  if (type == nullptr) std::abort();
  Fault fault = fault_of(Kind::exception);
  const char* const name = abi::__cxa_demangle(type->name(), nullptr, nullptr, nullptr);
  set(fault.type, name != nullptr ? name : type->name());
  try {
    throw;
  } catch (const std::bad_alloc&) {
    fault.kind = Kind::huge_allocation;
  } catch (const std::exception& error) {
    set(fault.detail, error.what());
  } catch (...) {
    // It has nothing to say but its type.
  }
  report_fatal(fault);
}

__attribute__((constructor(101))) void follow_library() { std::set_terminate(on_terminate); }

}  // namespace

// The names are the linker's, to which a pointer and a reference are the same.
extern "C" {

// _Error_formatter::_M_message
const Formatter* __wrap__ZNK11__gnu_debug16_Error_formatter10_M_messageENS_13_Debug_msg_idE(
    const Formatter& error, __gnu_debug::_Debug_msg_id check) {
  failed_check = check;
  return &error;
}

// _Error_formatter::_M_error
void __wrap__ZNK11__gnu_debug16_Error_formatter8_M_errorEv(const Formatter& error) {
  if (failed_check == __gnu_debug::__msg_subscript_oob) {
    report_index(error._M_function, error._M_parameters[1]._M_variant._M_integer._M_value,
                 error._M_parameters[2]._M_variant._M_integer._M_value);
  }
  report_fatal(fault_in(kind_of(error), error._M_function));
}

// std::__glibcxx_assert_fail
void __wrap__ZSt21__glibcxx_assert_failPKciS0_S0_(const char*, int, const char* signature,
                                                  const char* condition) {
  Fault fault = fault_in(Kind::container_index, signature);
  if (std::strcmp(fault.detail, "operator[]") == 0) report_fatal(fault);
  for (const char* needs_an_item : {"front", "back", "top", "pop", "pop_back", "pop_front"}) {
    fault.kind = Kind::empty_container;
    if (std::strcmp(fault.detail, needs_an_item) == 0) report_fatal(fault);
  }
  fault.kind = Kind::library_check;
  set(fault.detail, condition);
  report_fatal(fault);
}

// std::istream::operator>>(int&), which gives the nearest int for a number that does not fit.
std::istream* __real__ZNSirsERi(std::istream& input, int& value);
std::istream* __wrap__ZNSirsERi(std::istream& input, int& value) {
  const bool was_good = input.good();
  const int before = value;
  if (__real__ZNSirsERi(input, value)->fail() && was_good && value != before &&
      (value == INT_MAX || value == INT_MIN))
    report(fault_of(Kind::input_too_large));
  return &input;
}

// For include/debug/assertions.h and string_index.cpp.
void __wavefront_bad_index(const char* signature, long index, long size) {
  report_index(signature, index, size);
}

}  // extern "C"

}  // namespace wavefront::probe
