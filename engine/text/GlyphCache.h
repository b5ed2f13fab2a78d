// What all the labels of related fonts share: each glyph's outline, and its pictures at the sizes in use.
//
// An entry depends on nothing but its key, so what happens to be kept changes how long drawing takes, and no pixel.
#pragma once

#include <rostrum/image/Texture.h>

#include "text/BoundedCache.h"
#include "text/Face.h"

namespace rostrum {

struct GlyphPicture {
    Texture Picture;
    Vector2D Corner;  ///< From the glyph's origin to the top left of the picture, in texels, +Y down.
    double TexelsPerEm = 0;
};

/// Says which coverage of a glyph is wanted.
struct CoverageKey {
    static constexpr int SizeSteps = 64;  ///< To a pixel.
    static constexpr int OffsetBits = 2;
    static constexpr int OffsetSteps = 1 << OffsetBits;  ///< To a pixel.

    int Size = 0;  ///< Of the em, in steps.
    int OffsetX = 0;
    int OffsetY = 0;
    /// Texels to a pixel. Above 1, each holds the coverage of a whole pixel centred on it, so that a linear filter
    /// finds that of a pixel anywhere.
    int Oversampling = 1;
};

/// A result is good until the next call that returns the same type.
class GlyphCache {
public:
    static constexpr std::size_t OutlineBudget = 8 << 20;
    static constexpr std::size_t PictureBudget = 24 << 20;
    /// The renderer rounds its tolerance down to a power of two, so one level of detail serves this far beyond one.
    static constexpr double PolygonReach = 1.4;

    [[nodiscard]] const Path& GetOutline(const Face& face, unsigned glyph);
    /// The outline at one level of detail, good for up to PolygonReach × 2^octave pixels to the em. It is a single
    /// polygon that starts and ends at one point; see OutlineBatch.h.
    [[nodiscard]] const std::vector<Vector2D>& GetPolygon(const Face& face, unsigned glyph, int octave);
    [[nodiscard]] const std::vector<GlyphLayer>& GetLayers(const Face& face, unsigned glyph);
    /// The font's own picture, halved until it is less than twice as large as it will be shown.
    [[nodiscard]] const GlyphPicture& GetBitmap(const Face& face, unsigned glyph, double pixelsPerEm);

    [[nodiscard]] const GlyphPicture& GetCoverage(const Face& face, unsigned glyph, CoverageKey coverage) {
        ROSTRUM_ASSERT(coverage.Size > 0 && coverage.Size < 1 << 15);
        const int variant = coverage.Size << 6 | coverage.OffsetX << 4 | coverage.OffsetY << 2 | coverage.Oversampling;
        const std::uint64_t key = GetKey(face, glyph, variant);
        if (const GlyphPicture* kept = m_pictures.Find(key)) [[likely]]
            return *kept;
        return AddCoverage(key, face, glyph, coverage);
    }

private:
    static std::uint64_t GetKey(const Face& face, unsigned glyph, int variant = 0) {
        return std::uint64_t{face.GetNumber()} << 42 | static_cast<std::uint64_t>(variant) << 20 | glyph;
    }
    const GlyphPicture& AddCoverage(std::uint64_t key, const Face& face, unsigned glyph, CoverageKey coverage);
    const GlyphPicture& AddPicture(std::uint64_t key, const GlyphImage& image, TextureOptions options,
                                   std::size_t bytes);

    BoundedCache<Path> m_outlines{OutlineBudget * 3 / 8};
    BoundedCache<std::vector<Vector2D>> m_polygons{OutlineBudget * 4 / 8};
    BoundedCache<std::vector<GlyphLayer>> m_layers{OutlineBudget / 8};
    BoundedCache<GlyphPicture> m_pictures{PictureBudget};
};

}  // namespace rostrum
