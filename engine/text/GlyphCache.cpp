#include "text/GlyphCache.h"

#include "geometry/Outliner.h"

namespace rostrum {
namespace {

// What a renderer keeps of a texture, in bytes: its description, and for blits the tables of where it is clear.
constexpr std::size_t TextureOverhead = 1600, BlitOverhead = 4000;

/// Gives each texel the mean of a square of `side` texels round it, and adds a clear margin for a filter to fade into.
GlyphImage AverageSquares(const GlyphImage& fine, int side) {
    constexpr int Margin = 2;  // beyond the reach of the smooth edge that a turned image has
    const int width = fine.Pixels.GetWidth(), height = fine.Pixels.GetHeight(), growth = side - 1 + 2 * Margin;
    Image sums(width + growth, height + growth);
    for (int y = 0; y < height; ++y)
        for (int down = 0; down < side; ++down)
            for (int right = 0; right < side; ++right) {
                const std::span<const Pixel> from = fine.Pixels.GetRow(y);
                const std::span<Pixel> to = sums.GetRow(y + down + Margin).subspan(right + Margin);
                for (int x = 0; x < width; ++x) to[x] += from[x] & 255;
            }
    const Pixel count = side * side;
    for (Pixel& texel : sums.GetPixels()) texel = (texel + count / 2) / count * 0x01010101;
    return {std::move(sums), fine.Corner - Vector2D{growth, growth} / 2, fine.PixelsPerEm};
}

std::vector<Vector2D> ToOnePolygon(const Path& path, double pixelsPerUnit) {
    const Matrix3x3 pixelFromPath = Matrix3x3::Scale(pixelsPerUnit);
    PathStore store;
    Outliner outliner;
    const PlacedOutline outline = outliner.Trace(store, store.Add(path, nullptr, pixelFromPath, 1),
                                                 path.GetBounds().Transformed(pixelFromPath).Grown(1));
    std::vector<Vector2D> points;
    points.reserve(outline.Points.size() + 2 * outline.Ends.size());
    std::uint32_t start = 0;
    for (const std::uint32_t end : outline.Ends) {
        points.insert(points.end(), outline.Points.begin() + start, outline.Points.begin() + end);
        points.push_back(outline.Points[start]);
        if (start > 0) points.push_back(outline.Points.front());
        start = end;
    }
    for (Vector2D& point : points) point = outline.PixelFromPoint * point / pixelsPerUnit;
    return points;
}

}  // namespace

const Path& GlyphCache::GetOutline(const Face& face, unsigned glyph) {
    const std::uint64_t key = GetKey(face, glyph);
    if (const Path* kept = m_outlines.Find(key)) return *kept;
    const GlyphOutline outline = LoadOutline(face, glyph);
    // Each of the font's points may become a whole curve, in a vector that has room to spare.
    return m_outlines.Add(key, outline.Shape, 512 + 96 * outline.PointCount);
}

const std::vector<Vector2D>& GlyphCache::GetPolygon(const Face& face, unsigned glyph, int octave) {
    ROSTRUM_ASSERT(octave >= 0);
    const std::uint64_t key = GetKey(face, glyph, octave);
    if (const auto* kept = m_polygons.Find(key)) return *kept;
    std::vector<Vector2D> points = ToOnePolygon(LoadOutline(face, glyph).Shape, std::ldexp(1, octave));
    const std::size_t bytes = points.capacity() * sizeof(Vector2D);
    return m_polygons.Add(key, std::move(points), bytes);
}

const std::vector<GlyphLayer>& GlyphCache::GetLayers(const Face& face, unsigned glyph) {
    const std::uint64_t key = GetKey(face, glyph);
    if (const auto* kept = m_layers.Find(key)) return *kept;
    std::vector<GlyphLayer> layers = LoadLayers(face, glyph);
    const std::size_t bytes = layers.capacity() * sizeof(GlyphLayer);
    return m_layers.Add(key, std::move(layers), bytes);
}

const GlyphPicture& GlyphCache::GetBitmap(const Face& face, unsigned glyph, double pixelsPerEm) {
    const double excess = face.GetFreeType()->size->metrics.y_ppem / pixelsPerEm;
    const int halvings = std::clamp(std::ilogb(excess), 0, 5);
    const std::uint64_t key = GetKey(face, glyph, halvings);
    if (const GlyphPicture* kept = m_pictures.Find(key)) return *kept;
    const GlyphImage image = LoadBitmap(face, glyph, 1 << halvings);
    return AddPicture(key, image, {}, BlitOverhead + 3 * image.Pixels.GetPixels().size_bytes());
}

const GlyphPicture& GlyphCache::AddCoverage(std::uint64_t key, const Face& face, unsigned glyph, CoverageKey coverage) {
    const double size = coverage.Size / double{CoverageKey::SizeSteps};
    const Vector2D offset = Vector2D{coverage.OffsetX, coverage.OffsetY} / CoverageKey::OffsetSteps;
    const GlyphImage image = RasterizeGlyph(face, glyph, size * coverage.Oversampling, offset);
    // A blit has a second, padded copy of its texels, and a filtered picture a byte more for each.
    if (coverage.Oversampling == 1)
        return AddPicture(key, image, {.Mips = false}, BlitOverhead + 5 * image.Pixels.GetPixels().size_bytes() / 2);
    const GlyphImage averaged = AverageSquares(image, coverage.Oversampling);
    return AddPicture(key, averaged, {.Mips = false}, 4 * averaged.Pixels.GetPixels().size_bytes() / 3);
}

const GlyphPicture& GlyphCache::AddPicture(std::uint64_t key, const GlyphImage& image, TextureOptions options,
                                           std::size_t bytes) {
    return m_pictures.Add(key, {Texture(image.Pixels, options), image.Corner, image.PixelsPerEm},
                          TextureOverhead + bytes);
}

}  // namespace rostrum
