// Names and sources that are not UTF-8.
#pragma once

#include <optional>
#include <string>

namespace wavefront {

// Absent if the bytes are not in that encoding, which by default is GB18030.
std::optional<std::string> to_utf8(const std::string& bytes, const std::string& encoding);

// Throws unless iconv knows it.
void require_known_encoding(const std::string& encoding);

// As it is, if no encoding is given or the name is not in it.
std::string decoded_name(const std::string& name, const std::string& encoding);

}  // namespace wavefront
