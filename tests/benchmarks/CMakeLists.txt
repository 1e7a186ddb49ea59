add_executable(window-benchmark EXCLUDE_FROM_ALL window.cpp ../ui/desk.cpp)
target_link_libraries(window-benchmark PRIVATE nightscore_ui nightscore_test_support)
set_target_properties(window-benchmark PROPERTIES UNITY_BUILD ON)

add_executable(learning-benchmark EXCLUDE_FROM_ALL learning.cpp)
target_link_libraries(learning-benchmark PRIVATE nightscore_feedback)

add_executable(explain-benchmark EXCLUDE_FROM_ALL explain.cpp)
target_link_libraries(explain-benchmark PRIVATE nightscore_inspect nightscore_feedback)

add_executable(event-learning-benchmark EXCLUDE_FROM_ALL event_learning.cpp)
target_link_libraries(event-learning-benchmark PRIVATE nightscore_commands)

add_executable(review-benchmark EXCLUDE_FROM_ALL review.cpp)
target_link_libraries(review-benchmark PRIVATE nightscore_feedback)

add_executable(live-benchmark EXCLUDE_FROM_ALL live.cpp)
target_link_libraries(live-benchmark PRIVATE nightscore_stager)
