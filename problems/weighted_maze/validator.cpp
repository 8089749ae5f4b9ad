#include "../kit/validator.h"

#include "statement.h"

int main() {
  return kit::validator_main(
      [](kit::Reader& input) { read_harbours(input, [](const Harbour&) {}); });
}
