# karakuri_generate(<target> [PRIVATE | PUBLIC] LANGUAGE <language> MACHINES <file>...
#                   [WITH <feature>...] [STATE_TEMPLATE <file>]
#                   [OUTPUT_DIRECTORY <folder>] [OUTPUT_VARIABLE <variable>])
#
# Generates code from machines during the build, and adds it to <target>. See builds.md in the manual.

cmake_policy(PUSH)
cmake_policy(VERSION 3.21...3.25)

# The remaining arguments are those of `karakuri gen`.
function(_karakuri_list_outputs variable machine)
  execute_process(COMMAND "${Karakuri_EXECUTABLE}" gen --list-outputs "${machine}" ${ARGN}
    RESULT_VARIABLE status OUTPUT_VARIABLE paths ERROR_VARIABLE diagnostics
    OUTPUT_STRIP_TRAILING_WHITESPACE ENCODING UTF-8)
  if(NOT status EQUAL 0)
    # An error's text is wrapped and indented, which would hide file:line from an IDE.
    message(NOTICE "${diagnostics}")
    message(FATAL_ERROR "${Karakuri_EXECUTABLE} failed on ${machine}: ${status}")
  endif()
  string(REPLACE "\n" ";" paths "${paths}")
  set(${variable} "${paths}" PARENT_SCOPE)
endfunction()

# Some languages name a file after what is inside the machine, so an edit can change the list of
# outputs. Only those configure again after each edit. A copy under another name tells them apart.
function(_karakuri_reconfigure_if_names_can_change machine work_folder)
  set(stem karakuri_probe)
  file(COPY_FILE "${machine}" "${work_folder}/${stem}.ksm")
  _karakuri_list_outputs(paths "${work_folder}/${stem}.ksm" ${ARGN})
  file(REMOVE "${work_folder}/${stem}.ksm")
  list(FILTER paths EXCLUDE REGEX "^[^/]*${stem}[^/]*$")
  if(paths)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${machine}")
  endif()
endfunction()

# `gen` leaves an unchanged output alone, so it is a stamp that shows that the step has run.
function(_karakuri_add_step stamp machine outputs)
  if(CMAKE_GENERATOR MATCHES "Makefiles")
    # Make does not miss a byproduct. It does miss a prerequisite, and then runs the step.
    foreach(output IN LISTS outputs)
      add_custom_command(OUTPUT "${output}" COMMAND "${CMAKE_COMMAND}" -E true COMMENT "")
    endforeach()
    set(link DEPENDS ${outputs})
  else()
    set(link BYPRODUCTS ${outputs})
  endif()
  set(form gnu)
  if(CMAKE_GENERATOR MATCHES "Visual Studio")
    set(form msbuild)
  endif()
  get_filename_component(name "${machine}" NAME)
  add_custom_command(OUTPUT "${stamp}" ${link}
    COMMAND "${Karakuri_EXECUTABLE}" gen "${machine}" ${ARGN} --diagnostics=${form}
      --stamp "${stamp}" --depfile "${stamp}.d"
    DEPENDS "${machine}" "${Karakuri_EXECUTABLE}"
    DEPFILE "${stamp}.d"
    COMMENT "Generating code from ${name}"
    VERBATIM)
endfunction()

# Sets `options` to the arguments of `karakuri gen` that say what to generate.
function(_karakuri_make_options language features template)
  if(language MATCHES "^\\.|/")
    get_filename_component(language "${language}" ABSOLUTE)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${language}/pack.ini")
  endif()
  list(TRANSFORM features PREPEND --with=)
  set(options -t "${language}" ${features})
  if(NOT template STREQUAL "")
    get_filename_component(template "${template}" ABSOLUTE)
    list(APPEND options --state-template "${template}")
  endif()
  set(options "${options}" PARENT_SCOPE)
endfunction()

function(_karakuri_add_sources target scope folder outputs)
  get_target_property(type ${target} TYPE)
  if(type STREQUAL "UTILITY")
    return()
  endif()
  # CMake would pass over the file in silence, and the link would fail.
  if(outputs MATCHES "\\.c(;|$)" AND NOT CMAKE_C_COMPILER_LOADED)
    message(FATAL_ERROR "karakuri_generate: the code is C, so add C to the project's languages")
  endif()
  set_source_files_properties(${outputs} TARGET_DIRECTORY ${target} PROPERTIES GENERATED TRUE)
  target_sources(${target} PRIVATE ${outputs})
  target_include_directories(${target} ${scope} "$<BUILD_INTERFACE:${folder}>")
endfunction()

function(karakuri_generate target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "PRIVATE;PUBLIC"
    "LANGUAGE;STATE_TEMPLATE;OUTPUT_DIRECTORY;OUTPUT_VARIABLE" "MACHINES;WITH")
  if(NOT TARGET "${target}")
    message(FATAL_ERROR "karakuri_generate: there is no target named '${target}'")
  elseif(DEFINED arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "karakuri_generate: unknown arguments: ${arg_UNPARSED_ARGUMENTS}")
  elseif(NOT DEFINED arg_LANGUAGE OR NOT DEFINED arg_MACHINES)
    message(FATAL_ERROR "karakuri_generate needs LANGUAGE and MACHINES")
  endif()
  set(scope PRIVATE)
  if(arg_PUBLIC)
    set(scope PUBLIC)
  endif()
  if(NOT DEFINED arg_OUTPUT_DIRECTORY)
    set(arg_OUTPUT_DIRECTORY "karakuri-generated/${target}")
  endif()
  get_filename_component(folder "${arg_OUTPUT_DIRECTORY}" ABSOLUTE
    BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")
  _karakuri_make_options("${arg_LANGUAGE}" "${arg_WITH}" "${arg_STATE_TEMPLATE}")

  # A target of its own lets the call stand in another folder than the target that it serves.
  set(step ${target}_karakuri)
  set(count 1)
  while(TARGET ${step})
    math(EXPR count "${count} + 1")
    set(step ${target}_karakuri_${count})
  endwhile()
  set(work_folder "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${step}.dir")
  file(MAKE_DIRECTORY "${work_folder}")

  set(machines "")
  foreach(machine IN LISTS arg_MACHINES)
    get_filename_component(machine "${machine}" ABSOLUTE)
    list(APPEND machines "${machine}")
  endforeach()
  list(REMOVE_DUPLICATES machines)

  set(stamps "")
  set(all_outputs "")
  foreach(machine IN LISTS machines)
    _karakuri_list_outputs(outputs "${machine}" ${options} -o "${folder}")
    foreach(output IN LISTS outputs)
      get_property(owner GLOBAL PROPERTY "_karakuri_owner ${output}")
      if(owner)
        message(FATAL_ERROR "karakuri_generate: ${output} is made from both ${owner} and "
          "${machine}. Give one of them another OUTPUT_DIRECTORY.")
      endif()
      set_property(GLOBAL PROPERTY "_karakuri_owner ${output}" "${machine}")
    endforeach()
    _karakuri_reconfigure_if_names_can_change("${machine}" "${work_folder}" ${options})

    string(MD5 hash "${machine}")
    set(stamp "${work_folder}/${hash}.stamp")
    _karakuri_add_step("${stamp}" "${machine}" "${outputs}" ${options} -o "${folder}")
    list(APPEND stamps "${stamp}")
    list(APPEND all_outputs ${outputs})
  endforeach()

  add_custom_target(${step} DEPENDS ${stamps} SOURCES ${machines})
  add_dependencies(${target} ${step})
  _karakuri_add_sources(${target} ${scope} "${folder}" "${all_outputs}")
  if(DEFINED arg_OUTPUT_VARIABLE)
    set(${arg_OUTPUT_VARIABLE} "${all_outputs}" PARENT_SCOPE)
  endif()
endfunction()

cmake_policy(POP)
