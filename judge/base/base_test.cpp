#include "judge/base/error.h"
#include "judge/base/parallel.h"
#include "judge/base/text.h"
#include "judge/base/units.h"

#include "judge/testing/fixture.h"

namespace wavefront {
namespace {

TEST(Text, PrintableSpellsOutWhatCouldDoHarm) {
  EXPECT_EQ(printable("a\x1B[2J\r\n\tü中😀"), "a\\x1b[2J\\r\n\tü中😀");
  EXPECT_EQ(printable(std::string("\0\xFF\xC2\x9B\xE4\xB8", 6)), "\\x00\\xff\\xc2\\x9b\\xe4\\xb8");
  EXPECT_EQ(printable("\xED\xA0\x80\xEF\xBF\xBF"), "\\xed\\xa0\\x80\\xef\\xbf\\xbf");
}

TEST(Text, NaturalOrder) {
  const Words sorted = {"01", "1", "2", "10", "99999999999999999999999", "a", "a2", "a10", "b"};
  for (size_t i = 0; i < sorted.size(); ++i) {
    for (size_t j = 0; j < sorted.size(); ++j) EXPECT_EQ(natural_less(sorted[i], sorted[j]), i < j);
  }
}

TEST(Text, QuotedWordsSplitBackIntoThemselves) {
  for (const char* word : {"plain", "", "a b", "it's", "\"$x\"\\", "ü"}) {
    EXPECT_THAT(split_words(shell_quote(word) + " next"), ElementsAre(word, "next"));
  }
}

TEST(Units, AreReadAsPeopleWriteThem) {
  EXPECT_EQ(parse_duration("500ms"), 500ms);
  EXPECT_EQ(parse_duration("1.5 s"), 1500ms);
  EXPECT_EQ(parse_duration("2"), 2s);
  EXPECT_EQ(parse_size("256 MB"), 256 * mib);
  EXPECT_EQ(parse_size("64"), 64 * mib);
  EXPECT_EQ(parse_size("100B"), 100U);
  for (const char* text : {"", "0", "-1s", "1000", "1,5s", "nan", "inf", "2x"}) {
    EXPECT_THROW(parse_duration(text), Error) << text;
  }
  for (const char* text : {"", "0M", "65536", "1e30G", "M"})
    EXPECT_THROW(parse_size(text), Error) << text;
}

TEST(Parallel, EndsAtTheLowestIndexWhateverTheJobs) {
  for (const int jobs : {1, 2, 8}) {
    EXPECT_EQ(parallel_while(1000, jobs, [](size_t i) { return i % 100 != 37; }), 37U);
    EXPECT_THROW(parallel_for(10, jobs, [](size_t) { fail("no"); }), Error);
  }
}

}  // namespace
}  // namespace wavefront
