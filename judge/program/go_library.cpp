#include "judge/program/go_library.h"

#include "judge/base/hash.h"
#include "judge/program/toolchain.h"

namespace wavefront {
namespace {

constexpr std::string_view usual_imports = R"(package main
import (_ "bufio"; _ "bytes"; _ "container/heap"; _ "container/list"; _ "fmt"; _ "math/big"
        _ "math/rand"; _ "os"; _ "sort"; _ "strconv"; _ "strings")
func main() {}
)";

// In the sandbox, the scratch folder is XDG_CACHE_HOME.
fs::path go_cache_of(const Compilation& compilation) {
  return compilation.folder().parent_path() / "go-build";
}

}  // namespace

void provide_go_library(const fs::path& go, BuildOrder order, Compilation& compilation) {
  if (!sandbox_is_on() || !compilation.is_observed()) return;
  order.key = Fingerprint().add(go.native()).add(usual_imports).hex();
  const CachedBuild library = build_cached(order, [&](Compilation& first) {
    allow_toolchains(first.readable());
    allow_toolchain_of(go, first.readable());
    write_file(first.folder() / "usual.go", usual_imports);
    first.run({go, "build", "-o", "/dev/null", "usual.go"}, first.folder());
    fs::rename(go_cache_of(first), first.folder() / "cache");
  });
  fs::copy(library.entry.folder() / "cache", go_cache_of(compilation), fs::copy_options::recursive);
}

}  // namespace wavefront
