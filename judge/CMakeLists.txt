find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
find_library(seccomp_library seccomp REQUIRED)
find_path(seccomp_folder seccomp.h REQUIRED)

# cpp-httplib describes itself to CMake or to pkg-config, depending on how it was built.
find_package(httplib CONFIG QUIET)
if(NOT TARGET httplib::httplib)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
  add_library(httplib::httplib ALIAS PkgConfig::httplib)
endif()
find_path(mustache_folder kainjow/mustache.hpp REQUIRED)
find_path(utfcpp_folder utf8.h PATH_SUFFIXES utf8cpp REQUIRED)

# These libraries' own CMake targets are the shared builds. The judge links statically if it can.
set(judge_static ${WAVEFRONT_STATIC})
foreach(name yaml-cpp pugixml xxhash cmark minizip z md)
  find_library(${name}_library NAMES lib${name}.a ${name} REQUIRED)
  list(APPEND libraries ${${name}_library})
  if(NOT ${name}_library MATCHES "\\.a$")
    unset(judge_static)
  endif()
endforeach()

# Optimised or inlined checks take longer to compile than all the judge's tests gain from them. Their
# tables must not be written to at start-up, since a warden's memory is the least that a run can show.
if(WAVEFRONT_SANITIZE)
  add_compile_options(-O0 -fno-pie --param=asan-instrumentation-with-call-threshold=0 --param=asan-globals=0)
  add_link_options(-no-pie)
endif()

add_executable(make_syscall_filter sandbox/make_syscall_filter.cpp)
target_include_directories(make_syscall_filter PRIVATE ${PROJECT_SOURCE_DIR} ${seccomp_folder})
target_link_libraries(make_syscall_filter PRIVATE ${seccomp_library})
set_target_properties(make_syscall_filter PROPERTIES RUNTIME_OUTPUT_DIRECTORY .)
add_custom_command(OUTPUT syscall_filter.inc COMMAND make_syscall_filter syscall_filter.inc
                   DEPENDS make_syscall_filter)

add_library(judge_settings INTERFACE)
target_include_directories(judge_settings INTERFACE ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_BINARY_DIR})
target_include_directories(judge_settings SYSTEM INTERFACE ${utfcpp_folder} ${mustache_folder})
target_compile_definitions(judge_settings INTERFACE WAVEFRONT_VERSION="${PROJECT_VERSION}")
target_link_libraries(judge_settings INTERFACE fmt::fmt-header-only nlohmann_json::nlohmann_json
                                               CLI11::CLI11 Threads::Threads ${libraries})
add_library(judge_library STATIC)
target_link_libraries(judge_library PUBLIC judge_settings)

# The folders are compiled as a few large units, each optimised only as far as its speed shows. That
# makes the first build several times as fast.
function(add_unit name level)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  list(FILTER sources EXCLUDE REGEX "(_test|/main|/listener|/make_syscall_filter|/(probe|server)/[^/]*)\\.cpp$")
  add_library(${name} OBJECT ${sources})
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_compile_options(${name} PRIVATE $<$<NOT:$<BOOL:${WAVEFRONT_SANITIZE}>>:${level}>)
  target_link_libraries(${name} PRIVATE judge_settings)
  target_sources(judge_library PRIVATE $<TARGET_OBJECTS:${name}>)
endfunction()

add_unit(unit_1_formats -Og formats authoring verify grading report)
add_unit(unit_2_commands -Og cli explain bundle)
add_unit(unit_3_stress -O1 description guess stress)
add_unit(unit_4_judging -O1 program problem tools judging)
add_unit(unit_5_running -O2 base compare sandbox process)
target_sources(unit_5_running PRIVATE syscall_filter.inc)

add_executable(judge cli/main.cpp)
target_link_libraries(judge PRIVATE judge_library)
target_link_options(judge PRIVATE ${judge_static})

add_executable(judge-import authoring/listener.cpp)
target_compile_options(judge-import PRIVATE -O0)
target_link_libraries(judge-import PRIVATE judge_library httplib::httplib)
set_target_properties(judge-import PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/wavefront)

# The build folder has the layout of an installation, so the judge finds its suite in one way.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/wavefront)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/problems ${PROJECT_BINARY_DIR}/share/wavefront/problems SYMBOLIC)
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/explain/probe ${PROJECT_BINARY_DIR}/share/wavefront/probe SYMBOLIC)
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/description/core ${PROJECT_BINARY_DIR}/share/wavefront/validator SYMBOLIC)
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/stress/server ${PROJECT_BINARY_DIR}/share/wavefront/server SYMBOLIC)
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/report/pages ${PROJECT_BINARY_DIR}/share/wavefront/pages SYMBOLIC)

if(WAVEFRONT_TESTS)
  # The judge compiles these with the user's own compiler. This is for the warnings.
  file(GLOB probe_sources explain/probe/*.cpp stress/server/*.cpp)
  add_library(probe OBJECT ${probe_sources})
  target_compile_options(probe PRIVATE -fno-access-control -fno-sanitize=all)
  add_subdirectory(testing)
endif()
