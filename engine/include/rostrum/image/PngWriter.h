#pragma once

#include <rostrum/core/ByteSink.h>
#include <rostrum/core/Threads.h>
#include <rostrum/image/Image.h>

#include <memory>

namespace rostrum {

struct PngOptions {
    int Frames = 1;               ///< More than one make an animated PNG, which plays for ever.
    double FramesPerSecond = 30;  ///< From 0.01 to 600.
    Parallelism Threads = 0;
};

/// Makes a PNG file from bands of rows, so that no whole picture need be in memory.
class PngWriter {
public:
    /// Throws an Error for an impossible size, number of frames or rate.
    PngWriter(ByteSink sink, int width, int height, const PngOptions& options = {});
    ~PngWriter();
    PngWriter(const PngWriter&) = delete;
    PngWriter& operator=(const PngWriter&) = delete;

    /// Takes the next rows, from the top down and frame after frame. The last row of the last frame ends the file.
    /// Throws an Error unless they have the picture's width and fit in what is left of the frame.
    void Add(const Image& rows);

private:
    class Encoder;
    std::unique_ptr<Encoder> m_encoder;
};

}  // namespace rostrum
