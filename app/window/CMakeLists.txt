add_executable(nightscore WIN32 main.cpp)
target_link_libraries(nightscore PRIVATE nightscore_ui)
install(TARGETS nightscore)
