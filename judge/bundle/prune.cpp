#include "judge/bundle/prune.h"

#include "judge/base/parallel.h"
#include "judge/bundle/assembly.h"
#include "judge/bundle/branches.h"
#include "judge/bundle/layout.h"
#include "judge/process/supervisor.h"
#include "judge/program/build.h"
#include "judge/program/compilation.h"

namespace wavefront {
namespace {

constexpr std::string_view source_name = "wavefront-bundle";

class Compiler {
 public:
  Compiler(const Source& alone, const SharedSecrets& secrets) : alone_(alone), secrets_(secrets) {}

  // Unoptimised, so that each function that is used has code of its own.
  std::optional<ReachableCode> code_of(const std::string& text) const {
    const auto assembly = output(text, "-S -O0 -g1 -ffunction-sections -fdata-sections");
    return assembly ? std::optional(reachable_code(*assembly, source_name)) : std::nullopt;
  }

  // Those that the compiler and its headers define.
  Names system_macros(const std::string& text) const {
    const std::string preprocessed = output(text, "-E -dD").value_or("");
    Names macros;
    bool is_ours = false;
    for (std::string_view line : split_lines(preprocessed)) {
      if (line.starts_with("# ")) is_ours = contains(line, source_name);
      if (is_ours || !line.starts_with("#define ")) continue;
      line.remove_prefix(line.find(' ') + 1);
      macros.emplace(line.substr(0, line.find_first_of(" (")));
    }
    return macros;
  }

 private:
  std::optional<std::string> output(const std::string& text, std::string_view flags) const {
    const Temporary folder;
    Source source = alone_;
    source.package = folder.path();
    source.path = source.package / alone_.path.filename();
    std::ranges::move(split_words(flags), std::back_inserter(source.flags));
    make_folders(source.package);
    write_file(source.path, text);
    try {
      return compiler_output(source, secrets_);
    } catch (const CompileError&) {
      return std::nullopt;
    }
  }

  const Source& alone_;
  const SharedSecrets& secrets_;
};

}  // namespace

Pruned prune(const Pasted& pasted, const Source& alone, const OnlineJudge& judge,
             const SharedSecrets& secrets) {
  const Listing listing = listing_of(pasted);
  if (std::ranges::all_of(listing, [](const ListedToken& token) {
        return token.is_users() && !token.is_conditional();
      }))
    return {pasted.text, Pruned::Outcome::confirmed};

  PlacedTokens everything;
  for (const ListedToken& token : listing) everything.push_back({&token, std::string(token.gap)});
  const std::string whole = text_on_original_lines(everything, source_name);
  const Compiler compiler(alone, secrets);
  std::optional<ReachableCode> original;
  Names system_macros;
  const std::function<void()> looks[] = {[&] { original = compiler.code_of(whole); },
                                         [&] { system_macros = compiler.system_macros(whole); }};
  parallel_for(std::size(looks), std::size(looks), [&](size_t i) { looks[i](); });
  if (!original) return {pasted.text, Pruned::Outcome::does_not_compile};

  const Kept possible = possible_branches(listing, judge, system_macros);
  const auto if_same_program = [&](const Kept& needed, Caution caution) {
    const PlacedTokens layout = lay_out(listing, possible, needed, caution);
    const auto code = compiler.code_of(text_on_original_lines(layout, source_name));
    return code && code->digest == original->digest ? std::optional(text_of(layout)) : std::nullopt;
  };
  for (const Caution caution : {Caution::bold, Caution::careful}) {
    const Kept needed = needed_code(listing, possible, original->lines, caution);
    if (const auto text = if_same_program(needed, caution))
      return {*text, Pruned::Outcome::confirmed};
  }
  Kept all = possible;
  for (size_t i = 0; i < all.size(); ++i)
    all[i] = all[i] && listing[i].kind != Token::Kind::comment;
  if (const auto text = if_same_program(all, Caution::careful))
    return {*text, Pruned::Outcome::only_branches};
  return {pasted.text, Pruned::Outcome::not_confirmed};
}

}  // namespace wavefront
