// Output that is made piece by piece, so that it is never in memory all at once.
#pragma once

#include <filesystem>
#include <functional>
#include <string_view>

namespace rostrum {

/// Takes the next bytes of an output. It throws an Error if it cannot.
using ByteSink = std::function<void(std::string_view)>;
/// Makes a whole output, and hands it to the sink that it is given.
using ByteSource = std::function<void(const ByteSink&)>;

/// Writes what `source` makes to a file. An existing one is replaced only once `source` has returned, and not if it
/// throws. A pipe or a device is simply written to. Throws an Error that names the file if it cannot write.
void WriteInPieces(const std::filesystem::path& file, const ByteSource& source);

}  // namespace rostrum
