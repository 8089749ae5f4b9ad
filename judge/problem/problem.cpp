#include "judge/problem/problem.h"

namespace wavefront {

Words Problem::arguments_for_generator(const Words& usual) const {
  Words own = generator_arguments;
  for (std::string& word : own) {
    word = replace_all(word, "{seed}", usual.at(0));
    word = replace_all(word, "{size}", usual.size() > 1 ? usual[1] : "10");
  }
  if (own == generator_arguments) own.insert(own.begin(), usual.begin(), usual.end());
  return own;
}

}  // namespace wavefront
