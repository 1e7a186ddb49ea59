#include "core/nn/server.h"

#include <malloc.h>
#include <unistd.h>

#include <cstdio>
#include <iostream>

int main(int argc, char** /*argv*/) {
    if (argc > 1 || isatty(STDIN_FILENO) != 0) {
        std::cout << "nightscore-nn " NIGHTSCORE_VERSION "\n"
                     "Runs the networks for nightscore and nightscore-cli, which start it themselves.\n";
        return 0;
    }
    // Each step frees and takes the same large tensors; returning them to the kernel each time is slow.
    constexpr int keptBytes = 1 << 30;
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, keptBytes);

    // Whatever a library prints must not land among the answers.
    std::FILE* answers = fdopen(dup(STDOUT_FILENO), "wb");
    if (answers == nullptr || dup2(STDERR_FILENO, STDOUT_FILENO) < 0)
        return 1;
    nightscore::nn::serve(
        [](std::span<char> bytes) {
            return std::fread(bytes.data(), 1, bytes.size(), stdin) == bytes.size();
        },
        [answers](const nightscore::wire::Bundle& answer) {
            const std::string bytes = encode(answer);
            if (std::fwrite(bytes.data(), 1, bytes.size(), answers) != bytes.size() ||
                std::fflush(answers) != 0)
                _exit(1);
        });
    return 0;
}
