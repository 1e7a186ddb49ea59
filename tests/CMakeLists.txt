add_library(nightscore_test_support STATIC support/lab.cpp support/server.cpp support/support.cpp)
target_link_libraries(nightscore_test_support PUBLIC ${core_libraries} Qt6::Test)
target_compile_definitions(nightscore_test_support PUBLIC NIGHTSCORE_SOURCE="${PROJECT_SOURCE_DIR}")
set_target_properties(nightscore_test_support PROPERTIES AUTOMOC ON AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
target_compile_options(nightscore_test_support PUBLIC -O0)
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.8)
    # Its QTRY macros narrow their time limit.
    target_compile_options(nightscore_test_support PUBLIC -Wno-conversion)
endif()

# The suites that read or write text or numbers in files run a second time under a locale with a decimal comma.
set(german_suites anonymous_copy batch brainvision cohort cohort_measures command_line compatibility exchange joining life
    markers one_rule packs probabilities provenance reading recording report reviewed_command signing training)
# Those of the store run a second time on a PostgreSQL server of their own.
set(server_suites admission cases following lab_week life life_model packs saving signing templates whose_night)
set(locales ${CMAKE_CURRENT_BINARY_DIR}/locales)
add_custom_command(OUTPUT ${locales}/de_DE.UTF-8/LC_NUMERIC
    COMMAND ${CMAKE_COMMAND} -E make_directory ${locales}
    COMMAND localedef -i de_DE -f UTF-8 ${locales}/de_DE.UTF-8)
add_custom_target(german_locale ALL DEPENDS ${locales}/de_DE.UTF-8/LC_NUMERIC)

# Each NAME_test.cpp is a suite. One program holds a folder's suites,
# since each would otherwise pay for compiling Qt's headers.
function(nightscore_suites folder)
    set(target ${folder}-tests)
    file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*_test.cpp)
    if(NOT UNIX)
        list(FILTER sources EXCLUDE REGEX "/(helper_pipe|kills)_test")
    endif()
    list(TRANSFORM sources REPLACE ".*/(.+)_test.cpp" "\\1" OUTPUT_VARIABLE suites)
    add_executable(${target} ${sources} ${folder}/main.cpp)
    target_link_libraries(${target} PRIVATE nightscore_test_support)
    set_target_properties(${target} PROPERTIES
        AUTOMOC ON AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS UNITY_BUILD ON)
    target_precompile_headers(${target} PRIVATE ../core/night/precompiled.h <QTest>)
    foreach(suite ${suites})
        add_test(NAME ${suite} COMMAND ${target} ${suite})
        if(suite IN_LIST server_suites)
            add_test(NAME ${suite}-server COMMAND ${target} ${suite})
            set_tests_properties(${suite}-server PROPERTIES ENVIRONMENT NIGHTSCORE_TEST_ON_SERVER=1 SKIP_RETURN_CODE 77)
        endif()
        if(suite IN_LIST german_suites)
            add_test(NAME ${suite}-german COMMAND ${target} ${suite})
            set_tests_properties(${suite}-german PROPERTIES ENVIRONMENT "LOCPATH=${locales};LC_ALL=de_DE.UTF-8")
        endif()
    endforeach()
endfunction()

nightscore_suites(core)
target_sources(core-tests PRIVATE core/busy_desk.cpp core/modelled_lab.cpp)
# The tests also call EDFlib by themselves, as a second reader of samples and texts.
if(EDFLIB)
    target_link_libraries(core-tests PRIVATE ${EDFLIB})
    target_compile_definitions(core-tests PRIVATE NIGHTSCORE_HAS_EDFLIB)
endif()

nightscore_suites(ui)
target_link_libraries(ui-tests PRIVATE nightscore_ui)
target_sources(ui-tests PRIVATE ui/desk.cpp)

# For a server of the tests' own, which models are downloaded from.
if(TARGET Qt6::Network)
    target_link_libraries(core-tests PRIVATE Qt6::Network)
    target_link_libraries(ui-tests PRIVATE Qt6::Network)
    set_source_files_properties(core/model_library_test.cpp ui/panel_desk_test.cpp PROPERTIES
        COMPILE_DEFINITIONS NIGHTSCORE_HAS_NETWORK SKIP_PRECOMPILE_HEADERS ON)
endif()

add_subdirectory(benchmarks)
add_subdirectory(fuzz)
