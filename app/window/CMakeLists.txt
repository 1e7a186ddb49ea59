add_executable(nightscore main.cpp)
target_link_libraries(nightscore PRIVATE nightscore_ui)
install(TARGETS nightscore)
