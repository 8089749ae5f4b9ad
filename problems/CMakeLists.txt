# Every folder with a problem.yaml is a problem. Its programs are found by their names.
file(GLOB manifests CONFIGURE_DEPENDS */problem.yaml)

function(add_solution target source)
  add_executable(${target} ${source})
  set_target_properties(${target} PROPERTIES CXX_STANDARD 98)
  target_compile_options(${target} PRIVATE -pedantic-errors -Wno-long-long)
  target_link_options(${target} PRIVATE ${WAVEFRONT_STATIC})
endfunction()

foreach(manifest ${manifests})
  cmake_path(GET manifest PARENT_PATH folder)
  cmake_path(GET folder FILENAME name)
  add_solution(${name} ${folder}/${name}.cpp)
endforeach()
