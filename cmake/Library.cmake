# Makes nightscore_<name> from a folder of core/. USES names the other folders that it includes.
function(nightscore_library name)
    cmake_parse_arguments(PARSE_ARGV 1 library "" "" "SOURCES;USES;PRIVATE")
    add_library(nightscore_${name} STATIC ${library_SOURCES})
    list(TRANSFORM library_USES PREPEND nightscore_)
    target_link_libraries(nightscore_${name} PUBLIC ${library_USES} PRIVATE ${library_PRIVATE})
    target_precompile_headers(nightscore_${name} REUSE_FROM nightscore_base)
    set_target_properties(nightscore_${name} PROPERTIES UNITY_BUILD ON)
endfunction()
