#include <gtest/gtest.h>

#include <string>

#include "../testing/solution.h"

namespace test {
namespace {

Outcome delivery(const std::string& input) { return solve("delivery", input); }

TEST(Delivery, AgreesWithTheReference) {
  expect_agreement("delivery", 2000, {1, 2, 3, 5, 8, 13, 21, 34});
}

TEST(Delivery, AgreesWithTheReferenceOnLargeCities) { expect_agreement("delivery", 8, {150, 300}); }

TEST(Delivery, SolvesASideOf4000) {
  EXPECT_EQ(delivery("4000 1 1 1\n1 1\n4000 4000 1000\n1 2\n"), answer("7998000\n"));
}

TEST(Delivery, AddsUpOrdersPast32BitsOnOneCell) {
  const int customers = 4300000;
  EXPECT_EQ(delivery(line({2, 1, customers, 0}) + "1 1\n" + repeat("2 2 1000\n", customers)),
            answer("8600000000\n"));
}

TEST(Delivery, CostsNothingWithoutOrders) {
  EXPECT_EQ(delivery("3 0 0 0\n"), answer("0\n"));
  EXPECT_EQ(delivery("3 1 1 0\n1 1\n3 3 0\n"), answer("0\n"));
}

TEST(Delivery, RefusesACustomerOutOfReach) {
  const Outcome unreachable =
      refusal("case 1: no solution: no depot can reach the customer at 3 2");
  EXPECT_EQ(delivery("3 1 2 3\n1 1\n1 3 5\n3 2 5\n2 1\n2 2\n2 3\n"), unreachable);
  EXPECT_EQ(delivery("3 1 1 1\n1 1\n3 2 0\n3 2\n"), unreachable);
  EXPECT_EQ(delivery("3 0 1 0\n3 2 5\n"), unreachable);
}

TEST(Delivery, NamesTheLimitThatIsPassed) {
  EXPECT_EQ(delivery("4001 1 1 1\n"),
            refusal("line 1: the side of the grid must be from 1 to 4000, not 4001"));
  EXPECT_EQ(delivery("3 1 16000001 0\n"),
            refusal("line 1: the number of customers must be from 0 to 16000000, not 16000001"));
  EXPECT_EQ(delivery("3 1 1 0\n0 1\n"), refusal("line 2: a cell's row must be from 1 to 3, not 0"));
  EXPECT_EQ(delivery("3 1 1 0\n1 1\n2 4 1\n"),
            refusal("line 3: a cell's column must be from 1 to 3, not 4"));
  EXPECT_EQ(delivery("3 1 1 0\n1 1\n2 2 1001\n"),
            refusal("line 3: an order must be from 0 to 1000, not 1001"));
}

}  // namespace
}  // namespace test
