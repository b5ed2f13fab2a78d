// Painting with a texture. Each pixel's centre has coordinates (U, V) in texels, and a filter says what it shows there.
//
// At U = 2.8, the nearest filter reads texel 2. The linear one mixes the two whose centres, 2.5 and 3.5, lie either
// side: 0.7 of texel 2 and 0.3 of texel 3, and likewise down. The sharp one squeezes that mixing into the one pixel
// that straddles the texels' border. The texels that a pixel reads are its *taps*.
#pragma once

#include <rostrum/image/Extend.h>

#include "primitives/FixedPoint.h"
#include "raster/paint/Blend.h"
#include "raster/paint/PreparedTexture.h"

namespace rostrum {

/// One axis of a texture, as a tile sees it. Coordinates count from a texel near the tile, so that floats stay precise
/// however far the picture is magnified.
struct SamplerAxis {
    Plane Coordinate;       ///< Texel i reaches from i to i + 1.
    int First;              ///< The texel that is counted as 0.
    float Last;             ///< The last that may be read.
    float Period;           ///< 0 unless the coordinate has to wrap within this tile.
    bool Reflects = false;  ///< Whether every other period is mirrored.
};

/// All that is needed to paint one tile from one texture.
struct Sampler {
    /// `u` and `v` start at the tile's corner and count the level's texels from its top left. Only the texels
    /// of `source` are read, which must be all of them unless the picture is clamped.
    Sampler(const TextureLevel& level, PixelBox source, WidePlane u, WidePlane v, Filter filter, Extend beyond,
            BlockBox box);

    /// Whether the picture is not turned, and a row of pixels steps one way through it by at most so many texels.
    [[nodiscard]] bool IsUpright(float mostTexelsPerPixel) const {
        const Plane u = U.Coordinate;
        return u.PerY == 0 && V.Coordinate.PerX == 0 && std::abs(u.PerX) <= mostTexelsPerPixel && !U.Reflects;
    }
    [[nodiscard]] bool Wraps() const { return U.Period > 0 || V.Period > 0; }

    const TextureLevel& Level;
    SamplerAxis U, V;
    Filter Sampling;
    bool ReadsWholeLevel;
    /// Bytes from a pixel's texel to that of one a few rows further down, which is asked for ahead of need. 0 for a
    /// picture small enough to stay in the cache.
    std::ptrdiff_t Ahead = 0;
    BlockBox Box;  ///< Holds every block that will be painted.
};

/// Samples the texture for the blocks of `passes`, changes its colours, and blends it onto the tile.
void PaintTexture(TilePixels& tile, std::span<const PaintPass> passes, const Sampler& sampler, ColorChange change);

}  // namespace rostrum
