#include "judge/guess/guess.h"

#include "judge/testing/fixture.h"

namespace wavefront {
namespace {

TEST(Guess, FindsTheShapeAndWhatTheSamplesShare) {
  const std::pair<Words, std::string> cases[] = {
      {{"3\n4 -1 4\n", "5\n1 2 1 7 7\n"}, "n: 1..10\na[n]: -10..10\n"},
      {{"3\n2 3 1\n", "4\n1 4 3 2\n"}, "n: 1..10\np[n]: permutation\n"},
      {{"3\n2 1\n2 3\n", "5\n1 2\n3 1\n4 3\n3 5\n"}, "n: 1..10\ntree n\n"},
      {{"3 3\n1 2 70\n3 2 9\n1 3 9\n", "4 4\n1 2 5\n2 3 5\n4 3 8\n2 4 1\n"},
       "n: 1..10  m: 1..10\ngraph n m simple connected acyclic  w: 1..70\n"},
      {{"4 5\nabba\n2 2\n1 4\n3 4\n2 2\n1 1\n", "2 1\nab\n1 2\n"},
       "n: 1..10  m: 1..10\ns: [ab]{n}\nrepeat m\n  l: 1..n  r: l..n\n"},
      {{"2 3\nS.#\n.#G\n", "3 2\nG.\n..\n#S\n"}, "n: 1..10  m: 1..10\ngrid n m [#.] one G one S\n"},
      {{"3\n2\n15 15\n1\n70\n4\n9 9 1 5\n"}, "t: 1..10\nrepeat t\n  n: 1..10\n  a[n]: 1..70\n"},
      {{"4\npush 50\npop\npush 7\npop\n"},
       "n: 1..10\nrepeat n\n  either\n    \"pop\"\n  or\n    \"push\"  a: 1..50\n"},
      {{"5 7\n70 2\n5 7\n0 0\n"}, "repeat 1..10 until \"0 0\"\n  a: 1..70  b: 1..10\n"},
      {{"2\n0.50\n1.25\n", "1\n3.5\n"}, "n: 1..10\nrepeat n\n  x: 0.01..10.00\n"}};
  for (const auto& [samples, text] : cases) {
    const Guess guess = guess_description(samples);
    EXPECT_EQ(guess.text, text);
    EXPECT_TRUE(guess.is_good) << text;
  }
}

TEST(Guess, AdmitsWhenNothingCountsTheWords) {
  EXPECT_FALSE(
      guess_description({"3\n-> ALICE\n-> BOB\nALICE BOB -> CARL\n", "1\nA -> B\n"}).is_good);
  EXPECT_FALSE(guess_description({"", "\n"}).is_good);
}

}  // namespace
}  // namespace wavefront
