#pragma once

#include <rostrum/core/Threads.h>

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace rostrum {

/// How a map or a model is read, with all the files that it names.
struct ReadOptions {
    /// Receives one line for each fault that did not stop the reading.
    std::vector<std::string>* Warnings = nullptr;
    /// Set to every file that was read or tried, the first one first, even if the reader throws: the files to watch.
    std::vector<std::filesystem::path>* Files = nullptr;
    /// Gives the bytes of a file, in place of the file system: from memory or an archive. It throws an Error for a file
    /// that it lacks. It is called on one thread at a time.
    std::function<std::string(const std::filesystem::path&)> ReadFile = {};
    /// Images are decoded in parallel.
    Parallelism Threads = 0;
    /// Names of a map's layers to show, with the groups that hold them, and then of those to hide, whatever its file
    /// says. A fault refuses the map only if it can be seen after that.
    std::vector<std::string> ShownLayers = {};
    std::vector<std::string> HiddenLayers = {};
    /// Reads a map or a world in spite of faults that can be seen, with placeholders for what is missing.
    bool KeepGoing = false;
    /// Receives one line for each such fault.
    std::vector<std::string>* Faults = nullptr;
};

}  // namespace rostrum
