#include <rostrum/image/ImageFile.h>
#include <rostrum/platform/CommandLine.h>

#include <cerrno>
#include <cstdio>
#include <system_error>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

#include "core/Fail.h"
#include "core/File.h"

namespace rostrum {

void WriteStandardOutput(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size() || std::fflush(stdout) != 0)
        Fail("cannot write to standard output: {}", std::generic_category().message(errno));
}

void WriteOutput(std::string_view name, const ByteSource& source) {
    if (name != "-") return WriteInPieces(PathFromUtf8(name), source);
#ifdef _WIN32
    _setmode(_fileno(stdout), _O_BINARY);  // or each byte 10 would gain a carriage return
#endif
    source(WriteStandardOutput);
}

void WriteOutputPng(const Image& image, std::string_view name, const Parallelism& threads) {
    if (name != "-") return WritePng(image, PathFromUtf8(name), threads);
    WriteOutput(name, [&](const ByteSink& sink) { sink(EncodePng(image, threads)); });
}

}  // namespace rostrum
