// Reads one glyph from its face, in each of the forms that text is drawn from. Lengths are in ems, +Y up.
// Each function throws an Error if the glyph is damaged.
#pragma once

#include <rostrum/geometry/Path.h>
#include <rostrum/image/Image.h>

#include <optional>
#include <vector>

namespace rostrum {

class Face;
class GlyphCache;

/// A Rect in half the memory.
struct CompactRect {
    CompactRect() = default;
    explicit CompactRect(const Rect& rect)
        : Left(static_cast<float>(rect.Min.X)),
          Bottom(static_cast<float>(rect.Min.Y)),
          Right(static_cast<float>(rect.Max.X)),
          Top(static_cast<float>(rect.Max.Y)) {}

    [[nodiscard]] Rect ToRect() const { return {{Left, Bottom}, {Right, Top}}; }

    float Left = 0, Bottom = 0, Right = 0, Top = 0;
};

enum class GlyphKind : std::uint8_t {
    Blank,
    Outline,  ///< Filled with the text's paint.
    Layers,   ///< Several outlines, each with a colour of its own.
    Bitmap,   ///< A picture in colour.
};

/// What layout needs to know of a glyph's picture.
struct GlyphInfo {
    CompactRect Bounds;
    float Area = 0;  ///< Of its ink.
    Color Mean;      ///< Of its ink, if it has colours of its own.
    GlyphKind Kind = GlyphKind::Blank;
};
[[nodiscard]] GlyphInfo MeasureGlyph(Face& face, unsigned glyph);

struct GlyphOutline {
    Path Shape;  ///< Outer contours run counter-clockwise.
    double Area = 0;
    int PointCount = 0;
};
[[nodiscard]] GlyphOutline LoadOutline(const Face& face, unsigned glyph);

struct GlyphLayer {
    unsigned Glyph = 0;
    std::optional<Color> Fill;  ///< None for the text's own paint.
};
/// From the bottom up. Empty unless the glyph is layered.
[[nodiscard]] std::vector<GlyphLayer> LoadLayers(const Face& face, unsigned glyph);

struct GlyphImage {
    Image Pixels;
    Vector2D Corner;  ///< From the glyph's origin to the top left of the image, in its pixels, +Y down.
    double PixelsPerEm = 0;
};
/// White, with the share of each pixel that the outline covers as alpha. The origin lies `offset` right of and below
/// the corner of a pixel.
[[nodiscard]] GlyphImage RasterizeGlyph(const Face& face, unsigned glyph, double pixelsPerEm, Vector2D offset);
/// The font's own picture, made `divisor` times smaller.
[[nodiscard]] GlyphImage LoadBitmap(const Face& face, unsigned glyph, int divisor);

}  // namespace rostrum
