// Phase 3 of recording: a command that has a shape gets its paint, and joins the draw list.
//
// Shapes go forwards, from the world to pixels. A paint has to go backwards, from each pixel to what it shows there, so
// its transform is inverted. A texture drawn at twice its size with its corner on pixel (100, 50) becomes
//
//     U = (x - 100) / 2        V = (y - 50) / 2
#pragma once

#include "canvas/Recorder.h"

namespace rostrum {

/// Whether a command would be CommandRole::DrawBox with a paint that suits.
[[nodiscard]] inline bool IsPlainBox(const Command& command) {
    const bool isBox = command.Shape == ShapeKind::WholePixels || command.Shape == ShapeKind::Box;
    return isBox && command.Clip == NoIndex && IsCommon(command.Blend);
}

[[gnu::always_inline]] inline void CommitWithColor(Recorder& recorder, Command& command, Color color) {
    // Drawing an opaque colour over is the same as copying it, which takes less arithmetic.
    if (color.A == 255 && OpaqueReplaces(command.Blend)) command.Blend = BlendMode::Copy;
    if (IsPlainBox(command)) command.Role = CommandRole::DrawBox;
    recorder.CommitCommand(command, color);
}

/// How a texture is read and coloured.
struct TexturePaint {
    Region Source;  ///< The texels that may be read.
    Filter Sampling;
    Extend Beyond;
    Color Tint;
    Color Flash = colors::Transparent;
};

/// `pixelFromTexel` places the whole picture's texels, counted from its top left.
void CommitWithTexture(Recorder& recorder, Command& command, const Texture& texture, const Matrix3x3& pixelFromTexel,
                       const TexturePaint& paint);

/// Paints with a texture that an effect pass will make, of the size of `area`.
void CommitWithEffectOutput(Recorder& recorder, Command& command, std::uint32_t output, PixelBox area,
                            const Matrix3x3& pixelFromTexel, Color tint);

void CommitWithGradient(Recorder& recorder, Command& command, const LinearGradient& linear);
void CommitWithGradient(Recorder& recorder, Command& command, const RadialGradient& radial);
void CommitWithGradient(Recorder& recorder, Command& command, const ConicGradient& conic);

/// Sets the coordinates of `shading` by inverting `pixelFromPaint`. Returns false if that cannot be done.
bool SetCoordinates(Shading& shading, const Matrix3x3& pixelFromPaint, PixelBox bounds);

/// Makes the shading that has been prepared at the end of the list the command's.
inline void CommitShading(DrawList& list, Command& command) {
    command.Shading = static_cast<std::uint32_t>(list.Shadings.GetSize());
    list.Shadings.Commit(1);
}

/// For a paint that is not one colour.
void CommitWithShading(Recorder& recorder, Command& command, const Paint& paint);

[[gnu::always_inline]] inline void CommitWithPaint(Recorder& recorder, Command& command, const Paint& paint) {
    if (const Color* color = std::get_if<Color>(&paint.GetSource())) [[likely]]
        return CommitWithColor(recorder, command, *color);
    CommitWithShading(recorder, command, paint);
}

}  // namespace rostrum
