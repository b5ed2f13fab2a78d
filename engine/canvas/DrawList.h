// What a canvas hands to a renderer. Everything here has been through the camera and is in pixels of the frame.
#pragma once

#include <rostrum/image/BlendMode.h>

#include <algorithm>
#include <memory>
#include <vector>

#include "canvas/TriangleDraws.h"
#include "core/Buffer.h"
#include "geometry/Outliner.h"
#include "image/TextureData.h"
#include "raster/coverage/Polygon.h"

namespace rostrum {

/// Whole pixels, from Left and Top up to Right and Bottom.
struct PixelBox {
    int Left, Top, Right, Bottom;

    [[nodiscard]] constexpr bool IsEmpty() const { return Left >= Right || Top >= Bottom; }
    [[nodiscard]] constexpr bool Contains(PixelBox other) const {
        return other.Left >= Left && other.Top >= Top && other.Right <= Right && other.Bottom <= Bottom;
    }
    [[nodiscard]] constexpr PixelBox Intersection(PixelBox other) const {
        return {std::max(Left, other.Left), std::max(Top, other.Top), std::min(Right, other.Right),
                std::min(Bottom, other.Bottom)};
    }
    [[nodiscard]] constexpr PixelBox Including(PixelBox other) const {
        return {std::min(Left, other.Left), std::min(Top, other.Top), std::max(Right, other.Right),
                std::max(Bottom, other.Bottom)};
    }
    [[nodiscard]] constexpr PixelBox Grown(int margin) const {
        return {Left - margin, Top - margin, Right + margin, Bottom + margin};
    }
    [[nodiscard]] constexpr Rect ToRect() const { return {{Left, Top}, {Right, Bottom}}; }
};

/// A PixelBox that lies within a frame, in half the memory.
class PackedBox {
public:
    PackedBox() = default;
    constexpr PackedBox(PixelBox box)
        : m_sides(Pack(box.Left, 0) | Pack(box.Top, 1) | Pack(box.Right, 2) | Pack(box.Bottom, 3)) {}

    [[nodiscard]] constexpr PixelBox Unpack() const { return {Get(0), Get(1), Get(2), Get(3)}; }

private:
    static constexpr std::uint64_t Pack(int side, int place) {
        return std::uint64_t{static_cast<std::uint16_t>(side)} << 16 * place;
    }
    [[nodiscard]] constexpr int Get(int place) const { return static_cast<std::uint16_t>(m_sides >> 16 * place); }

    std::uint64_t m_sides = 0;
};

/// Coordinates up to this many pixels from the frame's corner fit a FixedPoint, and so do their differences.
inline constexpr double FixedReach = 131072;
static_assert(MaxImageSide + GuardBand < FixedReach);

inline bool IsWithinReach(Vector2D pixel) { return std::abs(pixel.X) <= FixedReach && std::abs(pixel.Y) <= FixedReach; }

/// `pixels` must be within reach.
inline FixedPoint ToFixed(Vector2D pixels) {
    return {static_cast<std::int32_t>(std::lrint(pixels.X * SubpixelsPerPixel)),
            static_cast<std::int32_t>(std::lrint(pixels.Y * SubpixelsPerPixel))};
}

/// The box round some points.
struct FixedBox {
    FixedPoint Min, Max;

    /// Holds nothing. Start from it to bound a set of points.
    [[nodiscard]] static constexpr FixedBox Empty() { return {{INT32_MAX, INT32_MAX}, {INT32_MIN, INT32_MIN}}; }

    constexpr void Include(FixedPoint point) {
        Min = {std::min(Min.X, point.X), std::min(Min.Y, point.Y)};
        Max = {std::max(Max.X, point.X), std::max(Max.Y, point.Y)};
    }
    [[nodiscard]] constexpr PixelBox GetTouchedPixels() const {
        constexpr int AlmostOne = SubpixelsPerPixel - 1;
        return {Min.X >> SubpixelBits, Min.Y >> SubpixelBits, (Max.X + AlmostOne) >> SubpixelBits,
                (Max.Y + AlmostOne) >> SubpixelBits};
    }
    [[nodiscard]] constexpr PixelBox GetPixelsByCentre() const {
        return {GetPixelFrom(Min.X), GetPixelFrom(Min.Y), GetPixelFrom(Max.X), GetPixelFrom(Max.Y)};
    }
};

inline constexpr std::uint32_t NoIndex = ~std::uint32_t{0};

enum class CommandRole : std::uint8_t {
    Draw,
    Clip,         ///< Draws nothing. Later commands name it as their clip.
    StartGroup,   ///< The commands up to the matching EndGroup are drawn on a layer of their own.
    StartTiling,  ///< The same, and they share each pixel out between them.
    EndGroup,     ///< Draws that layer.
};

/// What a command covers, and what its Geometry and Detail mean.
enum class ShapeKind : std::uint8_t {
    WholePixels,  ///< Its bounds.
    TurnedImage,  ///< Where its shading's coordinates are inside the texture.
    Stamps,       ///< Detail of them from Stamps[Geometry]. Each has its own bounds and paint.
    Outline,      ///< Outlines[Geometry], which the renderer cuts into runs of edges.
    Triangles,    ///< Triangles.Passes[Geometry], within its bounds. They bring their own paint.
    // The rest are given by points.
    Box,     ///< Points[Geometry] to the next point.
    Circle,  ///< Round Points[Geometry]; the next point's X is the radius.
    Bar,     ///< From Points[Geometry] to the next point; the third holds half its width, and its corners' radius.
    SmallTriangle,  ///< Three points from Points[Geometry], clockwise.
    Polygon,        ///< One run: Detail + 1 points from Points[Geometry], the last the same as the first.
};

/// One thing to draw: a shape, and what to paint it with. A frame may hold millions, so it is kept to 32 bytes.
struct Command {
    PackedBox Bounds;                 ///< The blocks that it touches hold all that it can change.
    Pixel Color = 0;                  ///< The paint, a texture's tint, or a gradient's first colour.
    std::uint32_t Shading = NoIndex;  ///< In Shadings, unless it is one colour.
    std::uint32_t Clip = NoIndex;     ///< In Commands.
    std::uint32_t Geometry = 0;
    std::uint16_t Detail = 0;
    ShapeKind Shape = ShapeKind::WholePixels;
    CommandRole Role = CommandRole::Draw;
    BlendMode Blend = BlendMode::Over;
    FillRule Rule = FillRule::NonZero;
    EdgeStyle Style = EdgeStyle::Smooth;
    bool MayHide = false;  ///< Where it covers a pixel and its texture, if any, is opaque, nothing behind matters.

    [[nodiscard]] bool HasPoints() const { return Shape >= ShapeKind::Box; }
};
static_assert(sizeof(Command) == 32);

enum class ShadingKind : std::uint8_t { Texture, LinearGradient, RadialGradient };

/// A paint that varies. It maps each pixel to coordinates (U, V): texels of a level, or places along a gradient.
struct Shading {
    double U, V;  ///< At the top left of the command's bounds, from where floats are enough to cross a frame.
    float UPerX, UPerY, VPerX, VPerY;
    const TextureData* Picture;  ///< The texture, or a gradient's table if it has one.
    Pixel EndColor;
    ShadingKind Kind;
    Filter Sampling;
    std::uint8_t Level;
    bool Repeats;
};

/// A path in Paths, or else a polygon of many edges in Points.
struct OutlineSource {
    PathStore::Id Path = NoIndex;
    std::uint32_t FirstPoint = 0;
    std::uint32_t EdgeCount = 0;
};

struct TextureUse {
    std::shared_ptr<TextureData> Picture;
    int DeepestLevel;
    bool AsStamp = false;
};

/// What the stamps of one picture and one tint share.
struct StampStyle {
    const Stamp* Picture;
    Pixel Tint;
    std::uint32_t TintAsGiven;  ///< The bytes of its Color, which are quicker to compare than to convert.
    int Width, Height;
};

/// A small picture drawn at 1:1. Sprites come by the ten thousand, so it is less than half the size of a command.
struct RecordedStamp {
    int Left, Top;
    std::uint32_t Style;  ///< In StampStyles.
};

struct DrawList {
    /// The pixels that a stamp lies on, which may reach outside the frame.
    [[nodiscard]] PixelBox GetBounds(RecordedStamp stamp) const {
        const StampStyle& style = StampStyles[stamp.Style];
        return {stamp.Left, stamp.Top, stamp.Left + style.Width, stamp.Top + style.Height};
    }
    /// Those of a command whose shape is Stamps.
    [[nodiscard]] std::span<const RecordedStamp> GetStamps(const Command& command) const {
        return Stamps.GetAll().subspan(command.Geometry, command.Detail);
    }
    [[nodiscard]] std::size_t CountCalls() const { return Commands.GetSize() + Stamps.GetSize(); }

    int Width = 0;
    int Height = 0;
    Pixel Background = 0;
    int DeepestGroup = 0;  ///< How many were ever open at once.
    int DeepestClip = 0;
    Buffer<Command> Commands;  ///< From back to front.
    Buffer<FixedPoint, MaxRunEdges> Points;
    Buffer<Shading> Shadings;
    Buffer<RecordedStamp> Stamps;
    Buffer<StampStyle> StampStyles;
    std::vector<OutlineSource> Outlines;
    std::vector<TextureUse> Textures;  ///< Keeps alive every picture that the rest of the list names.
    PathStore Paths;
    TriangleDraws Triangles;
};

}  // namespace rostrum
