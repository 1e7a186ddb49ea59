# From the bottom up. A folder of core/ uses folders of its own layer and of those below it.
set(nightscore_layers base night staging lab desk)

# Refuses a folder in `uses` that lies in a layer above `layer`.
function(nightscore_check_layers layer uses)
    foreach(lower ${nightscore_layers})
        file(GLOB folders RELATIVE ${PROJECT_SOURCE_DIR}/core/${lower} ${PROJECT_SOURCE_DIR}/core/${lower}/*)
        list(REMOVE_ITEM uses ${folders})
        if(lower STREQUAL layer)
            break()
        endif()
    endforeach()
    if(uses)
        message(FATAL_ERROR "${CMAKE_CURRENT_SOURCE_DIR} uses ${uses}, which lies above the layer ${layer}.")
    endif()
endfunction()

# Fails the build where a file in the current folder includes a folder of core/ that `uses` does not name.
function(nightscore_check_includes target uses)
    file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
    set(is_core FALSE)
    if(folder MATCHES "^core/([a-z]+)")
        set(is_core TRUE)
        nightscore_check_layers(${CMAKE_MATCH_1} "${uses}")
    endif()
    file(GLOB_RECURSE files CONFIGURE_DEPENDS *.cpp *.h)
    set(stamp ${CMAKE_CURRENT_BINARY_DIR}/${target}.includes-checked)
    set(script ${PROJECT_SOURCE_DIR}/cmake/CheckIncludes.cmake)
    add_custom_command(OUTPUT ${stamp} DEPENDS ${files} ${script} VERBATIM
        COMMAND ${CMAKE_COMMAND} "-DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}" "-DUSES=${uses}" -DIS_CORE=${is_core}
                -P ${script}
        COMMAND ${CMAKE_COMMAND} -E touch ${stamp}
        COMMENT "Checking the includes of ${target}")
    # A target of its own, or each library would wait for those that it links to.
    add_custom_target(${target}_includes DEPENDS ${stamp})
    add_dependencies(${target} ${target}_includes)
endfunction()

# Links `target` to the named folders of core/, and lets it include those alone.
function(nightscore_uses target)
    list(TRANSFORM ARGN PREPEND nightscore_ OUTPUT_VARIABLE libraries)
    target_link_libraries(${target} PUBLIC ${libraries})
    nightscore_check_includes(${target} "${ARGN}")
endfunction()

# Makes a target that only precompiles `header`, for others that are built with the same further options.
function(nightscore_shared_headers target header)
    file(CONFIGURE OUTPUT ${target}.cpp CONTENT "")
    add_library(${target} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp)
    target_link_libraries(${target} PRIVATE Qt6::Core nlohmann_json::nlohmann_json tl::expected)
    target_compile_options(${target} PRIVATE ${ARGN})
    target_precompile_headers(${target} PRIVATE ${header})
endfunction()

# Makes nightscore_<name> from all sources of the current folder. USES names every other folder that it includes.
function(nightscore_library name)
    cmake_parse_arguments(PARSE_ARGV 1 library "SIGNALS;VECTORS" "" "USES;PRIVATE")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    add_library(nightscore_${name} STATIC ${sources})
    nightscore_uses(nightscore_${name} ${library_USES})
    target_link_libraries(nightscore_${name} PRIVATE ${library_PRIVATE})
    set_target_properties(nightscore_${name} PROPERTIES UNITY_BUILD ON)
    if(library_VECTORS)
        target_compile_options(nightscore_${name} PRIVATE ${vector_optimisation})
        target_precompile_headers(nightscore_${name} REUSE_FROM nightscore_vector_headers)
    elseif(CMAKE_CURRENT_SOURCE_DIR MATCHES "/core/(base|night)/[a-z]+$")
        target_precompile_headers(nightscore_${name} REUSE_FROM nightscore_common)
    else()
        target_precompile_headers(nightscore_${name} REUSE_FROM nightscore_night_headers)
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
