# Run as a script. Writes OUTPUT, a source file that defines `measuringMethod` as one hash of all FILES.
foreach(file ${FILES})
    file(SHA256 ${file} hash)
    string(SHA256 method "${method}${hash}")
endforeach()
file(WRITE ${OUTPUT} "namespace nightscore {\nextern const char* const measuringMethod = \"${method}\";\n}\n")
