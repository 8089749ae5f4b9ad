#include "judge/testing/fixture.h"

namespace wavefront {
namespace {

class Package : public Judge {
 protected:
  static constexpr const char* modern =
      "problem_format_version: 2025-09\nlimits: {time_limit: 1}\n";

  std::string verdict_of(const std::string& output, const std::string& answer) {
    write("pkg/data/secret/group/2.ans", answer);
    write("output", output);
    return verdicts("pkg --time-limit 5s --test 2 --command 'cat output'");
  }
};

TEST_F(Package, RunsAsItIs) {
  write_package(modern);
  EXPECT_EQ(names("pkg"), "sample/1 secret/group/2");
  EXPECT_EQ(verdicts("pkg/submissions/accepted/sum.sh"), "AC AC");
}

TEST_F(Package, TheDefaultValidatorTakesItsFlags) {
  write_package("");
  EXPECT_EQ(verdict_of("yes  no", "YES NO\n"), "AC");
  write_package("validator_flags: case_sensitive");
  EXPECT_EQ(verdict_of("yes", "YES"), "WA");
  write_package("validator_flags: space_change_sensitive");
  EXPECT_EQ(verdict_of("a  b\n", "a b\n"), "WA");
  EXPECT_EQ(verdict_of("A b\n", "a b\r\n"), "AC");
  write("pkg/data/secret/testdata.yaml", "output_validator_flags: float_absolute_tolerance 2");
  EXPECT_EQ(verdict_of("102", "100"), "AC");
  EXPECT_EQ(verdict_of("103", "100"), "WA");
}

TEST_F(Package, GroupsAndTestsPassDownTheirSettings) {
  write_package(modern);
  write("pkg/data/secret/test_group.yaml",
        "output_validator_args: [float_relative_tolerance, 0.1]");
  EXPECT_EQ(verdict_of("110", "100"), "AC");
  EXPECT_EQ(verdict_of("0.01", "0"), "WA");
  write("pkg/data/secret/group/2.yaml", "args: [extra.txt]");
  write("pkg/data/secret/group/2.files/extra.txt", "given");
  write("pkg/data/secret/group/2.ans", "given");
  EXPECT_EQ(verdicts("pkg --test 2 --command cat"), "AC");
}

TEST_F(Package, OutputValidatorsSpeakTheIcpcConvention) {
  write_package("validation: custom\nvalidator_flags: word");
  write("pkg/output_validators/check.sh", R"(read n; echo "$4 $n" >"$3judgemessage.txt"; exit $n)");
  write("pkg/.timelimit", "5\n");
  EXPECT_EQ(verdicts("pkg --command 'echo 42'"), "AC AC");
  EXPECT_EQ(run("pkg --command 'echo 43'")[0].message, "word 43");
  EXPECT_EQ(verdicts("pkg --command 'echo 0'"), "JE JE");
}

TEST_F(Package, AValidatorMayHaveBuildAndRunScripts) {
  write_package(modern);
  write("pkg/output_validator/build", "#!/bin/sh\nprintf '#!/bin/sh\\nexit 43' >run; chmod +x run");
  shell("chmod +x pkg/output_validator/build");
  EXPECT_EQ(verdicts("pkg"), "WA WA");
}

TEST_F(Package, ALegacyTimeLimitComesFromTheSlowestAcceptedSubmission) {
  write_package("limits: {time_multiplier: 10}");
  write_c(
      "pkg/submissions/accepted/slow.c",
      R"(long a, b; scanf("%ld %ld", &a, &b); while (clock() < CLOCKS_PER_SEC * 0.305); printf("%ld", a + b);)");
  EXPECT_THAT(shell("judge run pkg --command 'echo 3' --test 1").out, HasSubstr("4 s, 2048 MiB"));
}

TEST_F(Package, WhatIsNotSupportedIsNamed) {
  write_package(modern + std::string("type: submit-answer"));
  EXPECT_THAT(refusal("judge run pkg"), HasSubstr("does not do submit-answer"));
  write_package("problem_format_version: 2099-01");
  EXPECT_THAT(refusal("judge run pkg"), HasSubstr("2099-01"));
  write_package(modern);
  write("pkg/submissions/accepted/sum.unknown", "");
  EXPECT_THAT(shell("judge run pkg").err, HasSubstr("no language is set up for .unknown files"));
  EXPECT_EQ(verdicts("pkg"), "AC AC");
  write("pkg/static_validator/check.sh", "");
  EXPECT_THAT(refusal("judge run pkg"), HasSubstr("static validators"));
}

TEST_F(Package, MisspeltSettingsAreRefused) {
  const std::pair<const char*, const char*> cases[] = {
      {"validaton: custom", "did you mean 'validation'"},
      {"limits: {memroy: 5}", "did you mean 'memory'"},
      {"validator_flags: float_tolerence 1e-6", "did you mean 'float_tolerance'"},
      {"validation: custom", "there is none"}};
  for (const auto& [settings, message] : cases) {
    write_package(settings);
    EXPECT_THAT(refusal("judge run pkg"), AllOf(HasSubstr("problem.yaml"), HasSubstr(message)));
  }
}

TEST_F(Package, ItsRulesAlsoHoldForTestsGivenByFolder) {
  write_package("validator_flags: float_tolerance 0.1");
  write("pkg/data/secret/group/testdata.yaml",
        "output_validator_flags: float_absolute_tolerance 100");
  write("mine/1.in", "");
  write("mine/1.ans", "100");
  EXPECT_EQ(verdicts("pkg --tests mine --command 'echo 105'"), "AC");
  EXPECT_EQ(verdicts("pkg --tests pkg/data/secret --command 'echo 105'"), "AC");
  EXPECT_EQ(verdicts("pkg --tests mine --command 'echo 150'"), "WA");
}

TEST_F(Package, SettingsForAllDataHold) {
  write_package(modern);
  write("pkg/data/test_group.yaml", R"(output_validator_args: [float_tolerance, "1E-6"])");
  EXPECT_EQ(verdict_of("1.0000001", "1"), "AC");
  EXPECT_EQ(verdict_of("1.1", "1"), "WA");
}

TEST_F(Package, TestsAreInLexicographicOrder) {
  write_package(modern);
  shell("cd pkg/data/secret; rm -r group; touch {2,10,a,a-1}.{in,ans}");
  EXPECT_EQ(names("pkg --command true"), "sample/1 secret/10 secret/2 secret/a secret/a-1");
}

TEST_F(Package, DataThatIsNotGeneratedYetIsNamed) {
  write_package(modern);
  write("pkg/generators/generators.yaml", "");
  remove_tree(folder_ / "pkg/data/secret");
  EXPECT_THAT(shell("judge run pkg").err, HasSubstr("no secret tests until"));
  EXPECT_EQ(shell("judge verify pkg").status, 1);
  remove_tree(folder_ / "pkg/data");
  EXPECT_THAT(refusal("judge verify pkg"), HasSubstr("package with no tests in data/ yet"));
}

TEST_F(Package, WhatItHoldsAndDoesNotUseIsNamed) {
  write_package("");
  shell("cd pkg; mkdir output_validators data/extra; touch output_validators/v.py data/extra/1.in");
  EXPECT_THAT(shell("judge run pkg").err,
              AllOf(HasSubstr("output_validators/v.py"), HasSubstr("data/extra")));
}

TEST_F(Package, AllThatMustNotBeTooSlowRaisesTheTimeLimit) {
  write_package(
      "problem_format_version: 2025-09\nlimits: {time_multipliers: {ac_to_time_limit: 10}}");
  const auto limit = [&] { return shell("judge run pkg --command 'echo 3' --test 1").out; };
  write_c("pkg/submissions/wrong_answer/slow.c", "while (clock() < CLOCKS_PER_SEC * 0.305);");
  EXPECT_THAT(limit(), HasSubstr("4 s, "));
  for (const std::string pattern : {"wrong_answer", "wrong_answer/slow.c"}) {
    write("pkg/submissions/submissions.yaml", pattern + ": {use_for_time_limit: false}");
    EXPECT_THAT(limit(), HasSubstr("1 s, ")) << pattern;
  }
  shell("cd pkg/submissions; mv wrong_answer rejected");
  write("pkg/submissions/submissions.yaml", "rejected/*: {use_for_time_limit: lower}");
  EXPECT_THAT(limit(), HasSubstr("4 s, "));
  write("pkg/submissions/submissions.yaml", "rejected/*: {permited: [WA]}");
  EXPECT_THAT(refusal("judge run pkg"), HasSubstr("did you mean 'permitted'"));
}

}  // namespace
}  // namespace wavefront
