find_program(LRELEASE lrelease HINTS /usr/lib/qt6/bin REQUIRED)
foreach(language de zh_CN)
    set(compiled ${shared_data}/translations/nightscore_${language}.qm)
    add_custom_command(OUTPUT ${compiled} DEPENDS nightscore_${language}.ts
        COMMAND ${CMAKE_COMMAND} -E make_directory ${shared_data}/translations
        COMMAND ${LRELEASE} -silent ${CMAKE_CURRENT_SOURCE_DIR}/nightscore_${language}.ts -qm ${compiled})
    list(APPEND all_compiled ${compiled})
endforeach()
add_custom_target(translations ALL DEPENDS ${all_compiled})
install(FILES ${all_compiled} DESTINATION share/nightscore/translations)
