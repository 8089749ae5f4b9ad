#include "judge/grading/encoding.h"

#include "judge/process/process.h"
#include "judge/process/supervisor.h"
#include "judge/program/toolchain.h"

namespace wavefront {

// The judge is linked statically, and then iconv(3) cannot rely on loading its tables.
std::optional<std::string> to_utf8(const std::string& bytes, const std::string& encoding) {
  static const fs::path iconv = find_program("iconv");
  if (iconv.empty()) fail("text that is not UTF-8 needs iconv, which is not installed");
  const Temporary input;
  const Temporary output;
  write_file(input.path(), bytes);
  Workspace workspace({.confines = false});
  const Words no_variables;
  const Launch launch{{iconv, "--from-code=" + (encoding.empty() ? "GB18030" : encoding),
                       "--to-code=UTF-8", input.path()},
                      {10s},
                      &no_variables};
  if (!run_into(File::create(output.path()), workspace, launch).succeeded()) return std::nullopt;
  return read_file(output.path());
}

void require_known_encoding(const std::string& encoding) {
  if (!to_utf8("", encoding)) fail("'{}' is not an encoding; 'iconv -l' lists them", encoding);
}

// Many short names in GBK also pass for UTF-8, of two bytes a letter. Chinese has three in UTF-8.
std::string decoded_name(const std::string& name, const std::string& encoding) {
  const auto highest =
      static_cast<unsigned char>(name.empty() ? 0 : std::ranges::max(name, {}, [](char byte) {
        return static_cast<unsigned char>(byte);
      }));
  if (encoding.empty() || highest < 0x80 || (is_utf8(name) && highest >= 0xE0)) return name;
  return to_utf8(name, encoding).value_or(name);
}

}  // namespace wavefront
