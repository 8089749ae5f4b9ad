#include <set>

#include "judge/base/error.h"
#include "judge/description/core/reader.h"
#include "judge/description/input_description.h"
#include "judge/description/random.h"
#include "judge/testing/fixture.h"

namespace wavefront {
namespace {

// NOLINTBEGIN(bugprone-suspicious-missing-comma): the long ones are split.
const Words descriptions = {
    "t: 1..10000\nrepeat t\n  n: 2..2e5  q: 1..2e5\n  a[n]: -1e9..1e9\n  tree n\n  repeat q\n    "
    "l: 1..n  r: l..n\nsum n <= 2e5",
    "n: 1..100  m: 1..100\ngrid n m [.#] one S one G",
    "n: 1..1e5  m: 0..2e5\ngraph n m simple connected  w: 1..1e9  c: [RB]",
    "n: 2..50  m: 1..2000\ngraph n m simple acyclic from 0",
    "n: 1..9  m: 0..99\ngraph n m simple directed\ngraph n m ascending\ngraph n m",
    "n: 1..1000\np[n]: permutation\nup[n-1]: parents from 0\nb[n]: 1..500 increasing\nc[2*n]: 0..3 "
    "sorted",
    "n: 1..50  q: 1..50\nrepeat q\n  either\n    \"add\"  i: 1..n  x: -5..5\n  or\n    \"ask\"  l: "
    "1..n  r: l..n\n  or\n    kind: 7|8",
    "repeat 1..20 until \"0 0\"\n  a: 0..3  b: 0..3",
    "repeat 1..20 until end\n  s: [a-c]{1..100}\n  k: 1..|s|\nsum |s| <= 200",
    "n: 1..30\nrepeat n distinct\n  x: -3..3  y: -3..3\nrepeat n\n  id: 1..n distinct  at: 0..100 "
    "sorted  name: [a-z]{1..5} distinct",
    "n: 1..1000  m: 1..1000\nrequire n*m <= 500\nrequire n % 2 == 0\nrequire n != m\nrepeat n\n  "
    "row[m]: -0.50..1.5",
    "k: 0..20\na[2^k]: -9e18..9e18\nline: [a-z ]{1..30}\nrest[1..5]: 1..min(k+1, 3)"};
// NOLINTEND(bugprone-suspicious-missing-comma)

std::string mistake_in(const std::string& text) {
  try {
    InputDescription("a.spec", text).generate(spec::Order{1, INT64_MAX, spec::Shape::random});
  } catch (const Error& error) {
    return std::string(split_lines(error.what())[0]);
  }
  return "none";
}

TEST(Description, ValidatesAllThatItGeneratesAndEveryEditOfThat) {
  for (const std::string& text : descriptions) {
    const InputDescription description("a.spec", text);
    std::set<std::string> distinct;
    for (uint64_t seed = 0; seed < 140; ++seed) {
      const spec::Order order{seed, static_cast<spec::Int>(1 + seed % 12),
                              static_cast<spec::Shape>(seed < 14 ? seed % 6 : 0), seed % 2 == 0, 3};
      const std::string input = description.generate(order);
      ASSERT_EQ(description.objection(input), std::nullopt) << text << '\n' << input;
      ASSERT_EQ(description.generate(order), input);
      distinct.insert(input);
      if (seed % 35 != 2) continue;
      for (const spec::Edit& edit : description.edits_of(input)) {
        const std::string edited = edit();
        ASSERT_TRUE(edited.empty() || !description.objection(edited)) << text << '\n' << edited;
      }
    }
    EXPECT_GT(distinct.size(), 50U) << text;
  }
}

TEST(Description, ADamagedOneIsRefusedAtAPlaceOrElseStillSound) {
  spec::Random random(1);
  size_t sound = 0;
  for (int round = 0; round < 1500; ++round) {
    std::string text = descriptions[random.below(descriptions.size())];
    const std::string& other = descriptions[random.below(descriptions.size())];
    text.replace(random.below(text.size()), random.below(4), other, random.below(other.size()),
                 random.below(6));
    try {
      const InputDescription description("a.spec", text);
      ASSERT_EQ(description.objection(description.generate(spec::Order{7, 4})), std::nullopt)
          << text;
      ++sound;
    } catch (const Error& error) {
      ASSERT_THAT(error.what(), testing::ContainsRegex("^a.spec:[1-9][0-9]*:[1-9][0-9]*: ."))
          << text;
    }
  }
  EXPECT_GT(sound, 100U);
}

TEST(Description, AMistakeHasItsLineColumnAndCause) {
  const std::pair<const char*, const char*> cases[] = {
      {"n: 1..10\na[m]: 1..5", "2:3: no single integer named 'm' comes before this"},
      {"n 1..10", "1:1: expected an item such as 'n: 1..100', or a word in quotes, found 'n'"},
      {"n: 5..1", "1:1: impossible: the range of 'n' is empty"},
      {"n: 1..10\nrepeat n\nx: 1..2", "2:1: this needs indented lines below it"},
      {"n: 1..10\nrepeat n\n  k: 1..2\na[k]: 1..2", "4:3: 'k' belongs to a block that has ended"},
      {"n: 9..10\na[n]: 1..5 distinct", "2:1: impossible: there are too few distinct values"},
      {"n: 9..10  m: 1..5\ngraph n m connected",
       "2:1: impossible: there are too few edges to connect the vertices"},
      {"n: 1..10\na[2n]: 1..5", "2:4: expected an operator; write 2*n for 2n"},
      {"n: 1..1e19",
       "1:7: this number is over 2^63 - 1; a longer one is a text, such as [0-9]{100}"},
      {"n: 1..9\nrequire n % 2 == 0\nrequire n % 2 == 1", "no input was found that fits"},
      {"n: 1..1e9\nrepeat n\n  a[n]: 1..2",
       "2:1: the input would have more than 50 million values"}};
  for (const auto& [text, message] : cases) EXPECT_THAT(mistake_in(text), HasSubstr(message));
}

TEST(Description, SaysWhyAnInputDoesNotFit) {
  const InputDescription description("a.spec", "n: 2..5\na[n]: 1..9 distinct\ntree n");
  const std::pair<const char*, const char*> cases[] = {
      {"3\r\n 1  2 3 \n\n1 2\n3 2", "fits"},
      {"6\n", "line 1: n is 6, and not from 2 to 5 (a.spec:1)"},
      {"03\n", "line 1: n is \"03\", and not an integer (a.spec:1)"},
      {"3\n1 2\n3\n", "line 2: the line ends before all of a (a.spec:2)"},
      {"2\n1 2 3\n", "line 2: the line goes on with \"3\" (a.spec:2)"},
      {"2\n1 1\n1 2\n", "line 2: a has a value twice (a.spec:2)"},
      {"3\n1 2 3\n1 2\n2 1\n", "line 4: the edges do not connect all vertices (a.spec:3)"},
      {"2\n1 2\n", "line 2: the input ends too early (a.spec:3)"},
      {"2\n1 2\n1 2\n7\n", "line 4: the input goes on after its end (a.spec)"}};
  for (const auto& [input, objection] : cases)
    EXPECT_EQ(description.objection(input).value_or("fits"), objection);
}

TEST(Description, TheLargestInputsReachTheBoundsAndKeepToTheSum) {
  const InputDescription description("a.spec",
                                     "t: 1..100\nrepeat t\n  n: 2..5000\n  tree n\nsum n <= 5000");
  const auto largest = [&](spec::Shape shape) {
    return description.generate(spec::Order{1, INT64_MAX, shape});
  };
  EXPECT_THAT(largest(spec::Shape::random), testing::StartsWith("1\n5000\n"));
  EXPECT_THAT(largest(spec::Shape::many_cases), testing::StartsWith("100\n"));
  EXPECT_EQ(description.objection(largest(spec::Shape::many_cases)), std::nullopt);
  const std::string star = largest(spec::Shape::low);
  EXPECT_EQ(std::ranges::count(words_of(star), "1"), 5000);
}

TEST(Description, TheShapesShareABoundInEveryWay) {
  const auto first_lines = [](const std::string& text) {
    Words lines;
    for (const spec::Shape shape : {spec::Shape::random, spec::Shape::high, spec::Shape::low}) {
      const std::string input =
          InputDescription("a.spec", text).generate(spec::Order{1, INT64_MAX, shape});
      lines.push_back(input.substr(0, input.find('\n')));
    }
    return lines;
  };
  EXPECT_THAT(first_lines("n: 1..100  m: 1..100\ngrid n m [.#]\nsum n*m <= 100"),
              ElementsAre("10 10", "100 1", "1 100"));
  EXPECT_THAT(first_lines("n: 1..100\nrepeat n\n  s: [a]{1..100}\nsum |s| <= 100"),
              ElementsAre("10", "100", "1"));
  EXPECT_THAT(first_lines("n: 1..101  k: 1..n\na[n]: 1..9 descending"),
              ElementsAre("101 51", "101 101", "101 1"));
  EXPECT_THAT(first_lines("n: 2..99  q: 1..5\nrepeat q\n  l: 1..n  r: l+1..n"),
              ElementsAre("99 5", "99 5", "99 5"));
}

TEST_F(Judge, ADescriptionServesAsGeneratorAndValidator) {
  write_sum();
  write("problem.yaml", "reference: sum.c\ngenerated: {big: {seed: 1, size: max, shape: high}}");
  write("solution.c", read("sum.c"));
  write("input.spec",
        "\xEF\xBB\xBF"
        "a: −5..1e9   b: 1..2·10^3  # \"pasted\"\r\n");
  EXPECT_EQ(shell("judge try solution.c big").out, "1000002000\n");
  write("2.in", "1 0\n");
  write("2.ans", "1\n");
  EXPECT_THAT(shell("judge verify").out,
              HasSubstr("line 1: b is 0, and not from 1 to 2000 (input.spec:1)"));
  EXPECT_THAT(refusal("judge export . ../pkg"),
              HasSubstr("2 is not a valid input: line 1: b is 0"));
  ASSERT_EQ(shell("mv 2.in bad; judge export . ../pkg").status, 0);
  EXPECT_EQ(shell("g++ -std=c++17 ../pkg/input_validators/description/*.cpp -o v; ./v <1.in; echo "
                  "$?; ./v <bad; echo $?")
                .out,
            "42\n43\n");
}

}  // namespace
}  // namespace wavefront
