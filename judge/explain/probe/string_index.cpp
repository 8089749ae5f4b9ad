// std::string::operator[], whose own check would not give the values. An unoptimised program calls
// these in place of its weak copies. <string> would define them too, so it is not included.
#include <cstddef>

// How libstdc++'s strings start, by the ABI that the names below belong to.
struct StringStart {
  const char* letters;
  size_t size;
};

extern "C" {

[[noreturn]] void __wavefront_bad_index(const char* signature, long index, long size);

const char* _ZNKSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEixEm(const StringStart* text,
                                                                       size_t index) {
  if (index > text->size) __wavefront_bad_index("std::string<>::operator[]", index, text->size);
  return text->letters + index;
}

const char* _ZNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEixEm(const StringStart* text,
                                                                      size_t index) {
  return _ZNKSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEixEm(text, index);
}

}  // extern "C"
