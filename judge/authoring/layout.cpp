#include "judge/authoring/layout.h"

#include "judge/base/text.h"
#include "judge/program/config.h"

namespace wavefront {
namespace {

struct ShortNames {
  std::string site;
  std::string contest;
  std::string problem;
};

// After the site's name come the parts of the path, with C for the contest and P for the problem.
constexpr std::string_view url_forms[] = {"codeforces contest C problem P",
                                          "codeforces gym C problem P",
                                          "codeforces problemset problem C P",
                                          "codeforces group * contest C problem P",
                                          "atcoder contests C tasks P",
                                          "luogu problem P",
                                          "cses problemset task P",
                                          "cses C task P",
                                          "kattis problems P",
                                          "kattis contests C problems P",
                                          "codechef problems P",
                                          "codechef C problems P",
                                          "poj problem id P",
                                          "hdu showproblem.php pid P",
                                          "spoj problems P",
                                          "qoj problem P",
                                          "qoj contest C problem P",
                                          "loj p P",
                                          "uoj problem P",
                                          "dmoj problem P"};

std::optional<ShortNames> names_by_form(const Words& form, const Words& parts) {
  if (parts.size() < form.size() || !is_among(form[0], split_at(parts[0], ".")))
    return std::nullopt;
  ShortNames names{form[0], form[0], ""};
  for (size_t i = 1; i < form.size(); ++i) {
    if (form[i] == "C") names.contest = parts[i];
    if (form[i] == "P") names.problem = parts[i];
    if (form[i] != parts[i] && !contains("C P *", form[i])) return std::nullopt;
  }
  return names;
}

std::optional<ShortNames> short_names(const std::string& url, const std::string& title) {
  const size_t scheme = url.find("://");
  if (scheme == std::string::npos) return std::nullopt;
  const Words parts = split_at(lowercase(url.substr(scheme + 3)), "/?=&#");
  for (const std::string_view form : url_forms) {
    std::optional<ShortNames> names = names_by_form(split_words(form), parts);
    if (!names) continue;
    // AtCoder's abc300_a is A of its contest, but a task of two contests has its letter only in the
    // title.
    if (names->site == "atcoder") {
      const size_t dash = title.find(" - ");
      names->problem =
          dash <= 2 ? title.substr(0, dash) : names->problem.substr(names->problem.rfind('_') + 1);
    }
    return names;
  }
  return std::nullopt;
}

}  // namespace

std::string plain_name(const std::string& title, const char* fallback) {
  constexpr size_t longest = 60;
  std::string name;
  const std::string harmless = lowercase(printable_line(title));
  for (const char byte : harmless) {
    const bool continues_letter = (byte & 0xC0) == 0x80;
    if (name.size() >= longest && !continues_letter) break;
    if (is_letter(byte) || is_digit(byte) || (byte & 0x80) != 0) {
      name += byte;
    } else if (!name.empty() && name.back() != '-') {
      name += '-';
    }
  }
  if (name.ends_with('-')) name.pop_back();
  return name.empty() ? fallback : name;
}

std::optional<Layout> layout_from_url(const std::string& url, const std::string& title) {
  const std::optional<ShortNames> names = short_names(url, title);
  if (!names) return std::nullopt;
  const std::string problem = plain_name(names->problem, "problem");
  std::string name = replace_all(config().source_name, "{site}", names->site);
  name = replace_all(name, "{contest}", plain_name(names->contest, "contest"));
  name = replace_all(name, "{problem}", problem);
  fs::path source = replace_all(name, "{title}", plain_name(title, problem.c_str()));
  // The user has gone into the contest's folder already.
  if (source.has_parent_path() &&
      fs::current_path().native().ends_with('/' + source.parent_path().native()))
    source = source.filename();
  return source.filename() == source.parent_path().filename() ? Layout::within(source.parent_path())
                                                              : Layout::beside(source);
}

}  // namespace wavefront
