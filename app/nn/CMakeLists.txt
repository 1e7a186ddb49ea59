add_executable(nightscore-nn main.cpp)
target_link_libraries(nightscore-nn PRIVATE nightscore_torch)
set_target_properties(nightscore-nn PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS nightscore-nn)
