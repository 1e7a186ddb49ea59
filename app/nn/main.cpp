#include "core/base/system/system.h"
#include "core/staging/torch/server.h"

#include <cstdio>
#include <iostream>

int main(int argc, char** /*argv*/) {
    if (argc > 1 || nightscore::os::isTerminal(stdin)) {
        std::cout << "nightscore-nn " NIGHTSCORE_VERSION "\n"
                     "Runs the networks for nightscore and nightscore-cli, which start it themselves.\n";
        return 0;
    }
    // Each step frees and takes the same large tensors; returning them to the kernel each time is slow.
    nightscore::os::keepFreedMemory();

    // Whatever a library prints must not land among the answers.
    std::FILE* answers = nightscore::os::takeStandardOutput();
    if (answers == nullptr)
        return 1;
    nightscore::nn::serve(
        [](std::span<char> bytes) {
            return std::fread(bytes.data(), 1, bytes.size(), stdin) == bytes.size();
        },
        [answers](const nightscore::model::Bundle& answer) {
            const std::string bytes = encode(answer);
            if (std::fwrite(bytes.data(), 1, bytes.size(), answers) != bytes.size() ||
                std::fflush(answers) != 0)
                std::_Exit(1);
        });
    return 0;
}
