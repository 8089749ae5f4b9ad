cmake_minimum_required(VERSION 3.22)
project(wavefront VERSION 1.0.0 LANGUAGES CXX)

option(WAVEFRONT_TESTS "Build the tests" OFF)
option(WAVEFRONT_WERROR "Treat warnings as errors" OFF)
option(WAVEFRONT_SANITIZE "Build with AddressSanitizer and UBSan" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# The judge's units need up to 1 GiB each, so no more of them run than there are cores.
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
set_property(GLOBAL PROPERTY JOB_POOLS compilers=${cores})
set(CMAKE_JOB_POOL_COMPILE compilers)

add_compile_options(-O2 -Wall -Wextra -Wshadow $<$<BOOL:${WAVEFRONT_WERROR}>:-Werror>)

# A static program starts in half the time, which is most of a small test.
include(CheckLinkerFlag)
check_linker_flag(CXX -static WAVEFRONT_CAN_LINK_STATIC)
if(WAVEFRONT_SANITIZE)
  add_compile_options(-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
elseif(WAVEFRONT_CAN_LINK_STATIC)
  set(WAVEFRONT_STATIC -static)
endif()

if(WAVEFRONT_TESTS)
  enable_testing()
  find_package(GTest REQUIRED)
  include(GoogleTest)
endif()

# What a user needs, without the tests.
add_custom_target(programs)
add_subdirectory(problems)
add_subdirectory(judge)
add_dependencies(programs judge judge-import)

# The solutions are installed as sources only, which keeps names like "maze" out of the PATH.
install(TARGETS judge DESTINATION bin)
install(TARGETS judge-import DESTINATION libexec/wavefront)
install(DIRECTORY problems testdata DESTINATION share/wavefront
        REGEX "(_test\\.cpp|/CMakeLists\\.txt|/problems/testing)$" EXCLUDE)
install(DIRECTORY judge/explain/probe judge/stress/server judge/report/pages DESTINATION share/wavefront)
install(DIRECTORY judge/description/core/ DESTINATION share/wavefront/validator)
install(DIRECTORY docs DESTINATION share/doc/wavefront)
# The manual links to the problems.
file(CREATE_LINK ../../wavefront/problems ${PROJECT_BINARY_DIR}/CMakeFiles/problems SYMBOLIC)
install(FILES README.md LICENSE CHANGELOG.md ${PROJECT_BINARY_DIR}/CMakeFiles/problems
        DESTINATION share/doc/wavefront)
install(FILES scripts/completion.bash DESTINATION share/bash-completion/completions RENAME judge)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Wavefront authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Local judge for contest problems, with a suite of search problems")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DEPENDS g++)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
