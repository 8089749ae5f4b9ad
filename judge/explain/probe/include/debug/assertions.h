// Makes libstdc++'s light check of an index pass on the index and the size.
#pragma once

#include_next <debug/assertions.h>

extern "C" __attribute__((noreturn)) void __wavefront_bad_index(const char*, long, long);

#undef __glibcxx_requires_subscript
#define __glibcxx_requires_subscript(index) \
  ((index) < this->size() ? void()          \
                          : __wavefront_bad_index(__PRETTY_FUNCTION__, index, this->size()))
