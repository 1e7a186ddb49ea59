find_package(Threads REQUIRED)
add_library(nightscore_system STATIC child_process.cpp system.cpp)
target_link_libraries(nightscore_system PRIVATE Threads::Threads)
nightscore_uses(nightscore_system)
