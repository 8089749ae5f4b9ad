// What the command line said: one struct a command.
#pragma once

#include "judge/base/parallel.h"
#include "judge/problem/rules.h"

namespace wavefront {

// Which problems, tests and solutions a command is about.
struct RequestOptions {
  std::string judge;  // how this program was called
  Words targets;
  std::string tests;
  RuleValues rules;
  Words solutions;
  std::string command;
  std::string cxxflags;
  Words include_folders;
  bool debug = false;
  bool no_explain = false;
  bool no_sandbox = false;
  int jobs = available_cores();

  bool names_nothing() const { return targets.empty() && solutions.empty() && command.empty(); }
};

struct RunOptions : RequestOptions {
  Words test_names;
  std::string shard;
  bool fail_fast = false;
  bool every_test = false;
  bool watch = false;
  bool verbose = false;
  std::string json;
  std::string junit;
  std::string html;
};

struct TryOptions : RequestOptions {
  std::string input;
  bool save = false;
  bool gdb = false;
};

struct StressOptions : RequestOptions {
  std::string seed;
  std::string duration = "10s";
  int max_size = 30;
  std::optional<std::string> save;  // empty for the usual place
  std::string test;
};

struct GenerateOptions : RequestOptions {
  std::string seed;
  int size = 10;
  bool max = false;
  std::string shape;
};

struct DescribeOptions : RequestOptions {};

struct BundleOptions : RequestOptions {
  std::string online_judge;
  std::string output = "-";
  bool no_tests = false;
  bool no_prune = false;
  bool reference = false;
};

struct ShowOptions : RequestOptions {
  std::string test;
  std::string svg;
  int case_number = 0;
};

struct ExportOptions : RequestOptions {
  std::string destination;
};

struct VerifyOptions : RequestOptions {
  bool fresh = false;
  bool every_test = false;
};

struct GradeOptions : RequestOptions {
  std::string folder;
  std::string problems;
  std::string contestants;
  std::string encoding;
  std::string shard;
  Words parts;
  std::string csv;
  std::string html;
  std::string json;
  std::string pages;
  bool fresh = false;
};
struct UpdateOptions : RequestOptions {};
struct ListOptions : RequestOptions {};

struct NewOptions {
  std::string judge;
  std::string name;
  std::string language;
  bool checker = false;
  bool interactor = false;
};

struct ImportOptions {
  int port = 0;
  bool once = false;
  std::string language;
};

}  // namespace wavefront
