// What the tests of every solution share. Programs are named by their problem.
#pragma once

#include <initializer_list>
#include <ostream>
#include <string>

#include "process.h"

namespace test {

// The path of a program that is built for the tests: program("maze", "reference").
std::string program(const std::string& name, const std::string& kind);

// Runs the solution, and fails the test unless its portable build does the same.
Outcome solve(const std::string& name, const std::string& input, Source source = Source::kFile,
              Sink sink = Sink::kFile);

inline Outcome answer(const std::string& output) { return {0, output, ""}; }

inline Outcome refusal(const std::string& message, const std::string& earlier_answers = "") {
  return {1, earlier_answers, "error: " + message + "\n"};
}

Outcome reference_answer(const std::string& name, const std::string& input);

// Holds the solution to its reference on `seeds` generated inputs, which take the sizes in turn.
// The generator is the problem's own unless another problem is named.
void expect_agreement(const std::string& name, int seeds, std::initializer_list<int> sizes,
                      const std::string& generator = "");

// The numbers with spaces between them and a line break after.
std::string line(std::initializer_list<long long> numbers);

std::string repeat(const std::string& text, int times);

// GoogleTest shows an Outcome with this.
std::ostream& operator<<(std::ostream& stream, const Outcome& outcome);

}  // namespace test
