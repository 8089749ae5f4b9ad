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

# Folders are compiled in a few large units, which more than halves the first build.
add_library(judge_library STATIC syscall_filter.inc)
foreach(unit base+compare sandbox+process program bundle description+guess problem+tools judging formats verify+stress+grading
             explain report+authoring cli)
  string(REPLACE "+" "/*.cpp;" patterns "${unit}/*.cpp")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  list(FILTER sources EXCLUDE REGEX "(_test|/main|/listener|/make_syscall_filter|/(probe|server)/.*)\\.cpp$")
  target_sources(judge_library PRIVATE ${sources})
  string(MAKE_C_IDENTIFIER ${unit} group)
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
endforeach()
set_source_files_properties(cli/arguments.cpp authoring/companion.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_target_properties(judge_library PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
target_include_directories(judge_library PUBLIC ${PROJECT_SOURCE_DIR} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_include_directories(judge_library SYSTEM PRIVATE ${utfcpp_folder} ${mustache_folder})

target_compile_definitions(judge_library PRIVATE WAVEFRONT_VERSION="${PROJECT_VERSION}")
target_link_libraries(judge_library PUBLIC fmt::fmt-header-only nlohmann_json::nlohmann_json
                                           Threads::Threads ${libraries} PRIVATE CLI11::CLI11)

add_executable(judge cli/main.cpp)
target_link_libraries(judge PRIVATE judge_library)
target_link_options(judge PRIVATE ${judge_static})

add_executable(judge-import authoring/listener.cpp)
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
