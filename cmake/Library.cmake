# Fails the build where a file in the current folder includes a folder of core/ that `uses` does not name.
function(nightscore_check_includes target uses)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS *.cpp *.h)
    set(stamp ${CMAKE_CURRENT_BINARY_DIR}/${target}.includes-checked)
    set(script ${PROJECT_SOURCE_DIR}/cmake/CheckIncludes.cmake)
    add_custom_command(OUTPUT ${stamp} DEPENDS ${files} ${script} VERBATIM
        COMMAND ${CMAKE_COMMAND} "-DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}" "-DUSES=${uses}" -P ${script}
        COMMAND ${CMAKE_COMMAND} -E touch ${stamp}
        COMMENT "Checking the includes of ${target}")
    target_sources(${target} PRIVATE ${stamp})
endfunction()

# Links `target` to the named folders of core/, and lets it include those alone.
function(nightscore_uses target)
    list(TRANSFORM ARGN PREPEND nightscore_ OUTPUT_VARIABLE libraries)
    target_link_libraries(${target} PUBLIC ${libraries})
    nightscore_check_includes(${target} "${ARGN}")
endfunction()

# Makes nightscore_<name> from a folder of core/. USES names every other folder that it includes.
function(nightscore_library name)
    cmake_parse_arguments(PARSE_ARGV 1 library "SIGNALS;VECTORS" "" "SOURCES;USES;PRIVATE")
    add_library(nightscore_${name} STATIC ${library_SOURCES})
    nightscore_uses(nightscore_${name} ${library_USES})
    target_link_libraries(nightscore_${name} PRIVATE ${library_PRIVATE})
    set_target_properties(nightscore_${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 12)
    if(library_VECTORS)
        # Only from here on does GCC use vectors in loops of unknown length. A precompiled header would bring -O2 back.
        target_compile_options(nightscore_${name} PRIVATE $<$<CONFIG:Release>:-O3>)
    else()
        target_precompile_headers(nightscore_${name} REUSE_FROM nightscore_base)
    endif()
    if(library_SIGNALS)
        # Qt 6.4's moc cannot parse <concepts>, so its include guard is set.
        set_target_properties(nightscore_${name} PROPERTIES AUTOMOC ON AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
    endif()
endfunction()

# Makes the target `name` from a library that has no CMake files of its own.
function(nightscore_find_library name library header)
    find_library(${name}_LIBRARY ${library} REQUIRED)
    find_path(${name}_HEADERS ${header} REQUIRED)
    add_library(${name} INTERFACE)
    target_link_libraries(${name} INTERFACE ${${name}_LIBRARY})
    target_include_directories(${name} SYSTEM INTERFACE ${${name}_HEADERS})
endfunction()
