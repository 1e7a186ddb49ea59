nightscore_library(cases
    USES common patient scoring system
    PRIVATE SQLite::SQLite3)

find_package(PostgreSQL QUIET)
if(PostgreSQL_FOUND AND UNIX)
    set_source_files_properties(no_libpq/server_connection.cpp PROPERTIES HEADER_FILE_ONLY ON)
    target_link_libraries(nightscore_cases PRIVATE PostgreSQL::PostgreSQL)
else()
    set_source_files_properties(libpq/server_connection.cpp PROPERTIES HEADER_FILE_ONLY ON)
    message(NOTICE "No libpq: cases are kept in SQLite files alone.")
endif()
