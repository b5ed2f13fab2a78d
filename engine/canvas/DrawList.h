// The draw list is what a canvas hands to a renderer. Its bounds and points have been through the camera, and are
// in pixels. Paths and triangles keep their own coordinates, with a matrix, for the renderer's threads to apply.
//
// It is an array of small commands, from back to front, whose bulkier parts lie in arrays of their own:
//
//     FillRect, red         Commands[0]   Shape WholePixels, Bounds (10, 10)-(90, 50), Color red
//     FillPath, gradient    Commands[1]   Shape Outline, Geometry 0 -> Outlines[0] -> Paths;  Shading 0 -> Shadings[0]
//     3 x DrawImage at 1:1  Commands[2]   Role DrawBlits, Geometry 0, Count 3 -> Blits[0..2] -> BlitStyles -> Textures
#pragma once

#include <rostrum/image/Extend.h>

#include <memory>
#include <vector>

#include "canvas/TriangleDraws.h"
#include "core/Buffer.h"
#include "geometry/PathStore.h"
#include "image/BlendTraits.h"
#include "image/TextureData.h"
#include "primitives/FixedPoint.h"
#include "primitives/MipLevel.h"
#include "primitives/Shadings.h"
#include "primitives/Shapes.h"

namespace rostrum {

inline constexpr std::uint32_t NoIndex = ~std::uint32_t{0};

enum class CommandRole : std::uint8_t {
    Draw,
    DrawBox,        ///< Draws an unclipped upright box in one colour or texel for pixel, if its mode IsCommon.
    DrawScaledBox,  ///< The same with a picture that is magnified, flipped or repeated, and read by the nearest filter.
    DrawBlits,      ///< Draws Count blits from Blits[Geometry]. Each has its own bounds and paint.
    Clip,           ///< Draws nothing. Later commands name it as their clip.
    StartGroup,     ///< The commands up to the matching EndGroup are drawn into a buffer of their own.
    StartTiling,    ///< The same, and between them they cover each pixel at most once.
    EndGroup,       ///< Blends that buffer onto what lies behind. If Count is 1, Recolorings[Geometry] comes first.
};

/// What a command covers, and what its Geometry and Count mean.
enum class ShapeKind : std::uint8_t {
    WholePixels,  ///< Its bounds.
    TurnedImage,  ///< Where its shading's coordinates are inside the texture, with smooth edges.
    Outline,      ///< Outlines[Geometry], which the renderer turns into edges.
    Triangles,    ///< Triangles.Commands[Geometry], within its bounds. They bring their own paint.
    // The rest are given by points, from Points[Geometry] on. A *wall* is how far inside its edge a shape is covered,
    // or 0 if it has no hole.
    Box,            ///< Two opposite corners.
    HollowBox,      ///< The same, and then those of its hole.
    Circle,         ///< The centre, and a point that holds the radius and the wall.
    RotatedRect,    ///< The middles of its two ends; half its width and its corners' radius; if Count is 1, the wall.
    SmallTriangle,  ///< Three corners, clockwise.
    Polygon,        ///< Count corners, up to MaxRunEdges, and then the first again.
};

/// One thing to draw: a shape, and what to paint it with. A frame may hold millions, so it is kept to 32 bytes.
struct Command {
    IntBox<std::uint16_t> PackedBounds = {};  ///< See GetBounds.
    Pixel Color = 0;                          ///< The paint, a texture's tint, or a gradient's first colour.
    std::uint32_t Shading = NoIndex;          ///< In Shadings, unless the paint is one colour.
    std::uint32_t Clip = NoIndex;             ///< In Commands.
    std::uint32_t Geometry = 0;
    std::uint16_t Count = 0;
    ShapeKind Shape = ShapeKind::WholePixels;
    CommandRole Role = CommandRole::Draw;
    BlendMode Blend = BlendMode::Over;
    FillRule Rule = FillRule::NonZero;
    EdgeStyle Style = EdgeStyle::Smooth;
    bool MayOcclude = false;  ///< Where it covers a pixel and its texture, if any, is opaque, nothing behind matters.

    /// The pixels of the frame that it reaches.
    [[nodiscard]] PixelBox GetBounds() const { return PackedBounds.As<int>(); }
    [[nodiscard]] bool HasPoints() const { return Shape >= ShapeKind::Box; }
};
static_assert(sizeof(Command) == 32);
static_assert(MaxImageSide <= UINT16_MAX);

enum class ShadingKind : std::uint8_t { Texture, Gradient, BlurredBox };

/// A paint that varies. It maps each pixel to coordinates (U, V): texels of a mip level, or a gradient's own.
struct Shading {
    double U, V;  ///< At the top left of the command's bounds, from where floats are enough to cross a frame.
    float UPerX, UPerY, VPerX, VPerY;
    std::uint32_t Data;  ///< In Textures, Gradients or BlurredBoxes. A plain gradient of two colours has NoIndex.
    Pixel SecondColor;   ///< A gradient's last colour, or a texture's flash.
    IntBox<std::uint16_t> Source;  ///< The texels of the whole picture that may be read.
    ShadingKind Kind;
    GradientShape Shape;
    Filter Sampling;
    MipLevel Level;
    Extend Beyond;
};

/// What a Shading cannot hold of a gradient.
struct GradientDetails {
    std::uint32_t FirstStop;  ///< In GradientStops.
    std::uint32_t StopCount;
    GradientCircles Circles;
};

/// A path in Paths, or else a polygon of many edges in Points.
struct OutlineSource {
    PathStore::Id Path = NoIndex;
    std::uint32_t FirstPoint = 0;
    std::uint32_t EdgeCount = 0;
    bool JoinsContours = false;  ///< The polygon stands for several; see FillJoinedContours.
};

/// A picture that the frame draws, and what has to be prepared for that.
struct TextureUse {
    std::shared_ptr<TextureData> Picture;
    int DeepestLevel = 0;
    bool Blitted = false;
    std::uint32_t EffectOutput = NoIndex;  ///< If Picture is null, the texture that the renderer makes in its place.
};

/// What the blits of one picture and one tint share.
struct BlitStyle {
    const TextureData* Data;  ///< Tells the picture without a look in Textures.
    std::uint32_t Picture;    ///< In Textures.
    Pixel Tint;
    std::uint32_t TintAsGiven;  ///< The bytes of its Color, which are quicker to compare than to convert.
    std::uint16_t Width, Height;
};

/// A small picture drawn at 1:1. Sprites come by the ten thousand, so it is less than half the size of a command.
struct RecordedBlit {
    int Left, Top;
    std::uint32_t Style;  ///< In BlitStyles.
};

struct DrawList {
    /// Forgets all that was recorded, and keeps the memory.
    void Clear(Pixel background) {
        Background = background;
        DeepestGroup = 0;
        DeepestClip = 0;
        Commands.Clear();
        Points.Clear();
        Shadings.Clear();
        Gradients.Clear();
        GradientStops.Clear();
        BlurredBoxes.Clear();
        Recolorings.Clear();
        Blits.Clear();
        BlitStyles.Clear();
        Outlines.clear();
        Textures.clear();
        Paths.Clear();
        Triangles.Clear();
    }

    [[nodiscard]] PixelBox GetFrame() const { return {0, 0, Width, Height}; }
    /// The pixels that a blit lies on, which may reach outside the frame.
    [[nodiscard]] PixelBox GetBounds(RecordedBlit blit) const {
        const BlitStyle& style = BlitStyles[blit.Style];
        return {blit.Left, blit.Top, blit.Left + style.Width, blit.Top + style.Height};
    }
    [[nodiscard]] std::span<const RecordedBlit> GetBlits(const Command& command) const {
        ROSTRUM_ASSERT(command.Role == CommandRole::DrawBlits);
        return Blits.GetAll().subspan(command.Geometry, command.Count);
    }
    [[nodiscard]] std::size_t CountCalls() const { return Commands.GetSize() + Blits.GetSize(); }
    /// Only a long path has more than one part.
    [[nodiscard]] std::uint32_t CountParts(const OutlineSource& outline) const {
        return outline.Path == NoIndex ? 1 : Paths.GetPartCount(outline.Path);
    }

    int Width = 0;
    int Height = 0;
    Pixel Background = 0;
    int DeepestGroup = 0;  ///< How many groups were ever open at once.
    int DeepestClip = 0;
    Buffer<Command> Commands;  ///< From back to front.
    Buffer<FixedPoint, MaxRunEdges> Points;
    Buffer<Shading> Shadings;
    Buffer<GradientDetails> Gradients;
    Buffer<GradientStop> GradientStops;
    Buffer<BlurredBox> BlurredBoxes;
    Buffer<Recoloring> Recolorings;
    Buffer<RecordedBlit> Blits;
    Buffer<BlitStyle> BlitStyles;
    std::vector<OutlineSource> Outlines;
    std::vector<TextureUse> Textures;  ///< Keeps alive every picture that the rest of the list names.
    PathStore Paths;
    TriangleDraws Triangles;
};

}  // namespace rostrum
