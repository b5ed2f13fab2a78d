// Step 3 of recording: a command that has a shape gets its paint, and joins the draw list.
//
// Shapes go forwards, from the world to pixels. A paint has to go backwards, from each pixel to what it shows there, so
// its transform is inverted. A texture drawn at twice its size with its corner on pixel (100, 50) becomes
//
//     U = (x - 100) / 2        V = (y - 50) / 2
#pragma once

#include "canvas/Recorder.h"

namespace rostrum {

[[gnu::always_inline]] inline void CommitWithColor(Recorder& recorder, Command& command, Color color) {
    // Drawing an opaque colour over is the same as copying it, which takes less arithmetic.
    if (color.A == 255 && command.Blend == BlendMode::Over) command.Blend = BlendMode::Copy;
    recorder.CommitCommand(command, color);
}

/// `pixelFromTexel` places the picture's texels, counted from its top left.
void CommitWithTexture(Recorder& recorder, Command& command, const Texture& texture, const Matrix3x3& pixelFromTexel,
                       Filter filter, Extend beyond, Color tint);

/// For a paint that is not one colour.
void CommitWithShading(Recorder& recorder, Command& command, const Paint& paint);

[[gnu::always_inline]] inline void CommitWithPaint(Recorder& recorder, Command& command, const Paint& paint) {
    if (const Color* color = std::get_if<Color>(&paint.GetSource())) [[likely]]
        return CommitWithColor(recorder, command, *color);
    CommitWithShading(recorder, command, paint);
}

}  // namespace rostrum
