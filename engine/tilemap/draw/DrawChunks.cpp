#include "tilemap/draw/DrawChunks.h"

#include "canvas/Recorder.h"

namespace rostrum {
namespace {

/// In pixels. A little over 1 costs hardly any sharpness, and keeps the texels in view under 2.4 for each pixel, not 4.
constexpr double LargestTexel = 1.3;

/// Pixels for each map pixel, in the direction that is shrunk most, or nearly. It bounds the number of chunks in view.
double MeasureScale(const Matrix3x3& pixelFromMap) {
    const Vector2D xAxis = pixelFromMap.GetXAxis();
    const Vector2D yAxis = pixelFromMap.GetYAxis();
    return std::abs(Cross(xAxis, yAxis)) / std::max(xAxis.Length(), yAxis.Length());
}

/// The coarsest level whose texels are small enough, but none above 0 while the map is over half size.
int ChooseLevel(const Lattice& lattice, const GridBox& cells, int finestLevel, double scale) {
    const auto isSmallEnough = [&](int level) {
        const Vector2D texel = scale * lattice.GetTexelSize(level);
        return texel.X * texel.Y <= LargestTexel * LargestTexel;
    };
    int level = 0;
    while (level > finestLevel && !isSmallEnough(level)) --level;
    if (scale > 0.5) return level;
    while (level < lattice.GetCoarsestLevel() && isSmallEnough(level + 1)) ++level;

    // A map can be cut along its edge only if it holds a whole texel. That is worth a few more chunks.
    for (; !lattice.HasShiftedRows() && level > lattice.GetCellLevel(); --level) {
        const MapEdge edge(lattice, cells, {}, level);
        const Vector2D size = edge.GetInside().GetSize();
        if (edge.IsCut() || std::max(size.X, size.Y) > MergedLayers::ChunkSide) break;
    }
    return level;
}

Matrix3x3 GetWorldFromTexel(const Lattice& lattice, int level) {
    const Vector2D texel = lattice.GetTexelSize(level);
    return Matrix3x3::FromAxes({texel.X, 0}, {0, -texel.Y}, lattice.GetOrigin());
}

/// Records the quads of chunks at one level.
class QuadPainter {
public:
    QuadPainter(const MapLayerView& view, const Lattice& lattice, int level, double scale, MapRole role)
        : m_canvas(view.GetCanvas()),
          m_sampling(view.GetSampling()),
          m_texel(lattice.GetTexelSize(level)),
          m_worldFromTexel(GetWorldFromTexel(lattice, level)),
          m_pixel(1 / scale),
          m_needsTiles(role != MapRole::Fringes),
          m_isTurned(!KeepsAxes(m_canvas.GetPixelFromLocal())),
          m_isSmooth(m_canvas.GetAntialiasing() && m_sampling != Filter::Nearest) {
        // What lies under a layer's tiles stays hidden only if they are drawn over it.
        const bool isOver = m_canvas.GetBlendMode() == BlendMode::Over;
        const bool isFiltered = level > 0 || (m_sampling != Filter::Nearest && !view.CopiesPixels());
        m_needsUnderlays = isOver && isFiltered && m_needsTiles;
        m_needsFringes = isOver && m_isTurned && role != MapRole::InWorld;
        m_canvas.SetAntialiasing(false);  // hard-edged shapes that share their corners neither part nor overlap
    }

    [[nodiscard]] Rect ToWorld(const Rect& texels) const {
        return Rect::FromCorners(m_worldFromTexel * texels.Min, m_worldFromTexel * texels.Max);
    }

    void Draw(const ChunkQuad& quad) const {
        const Rect area = ToWorld(m_isTurned ? quad.SeamlessArea : quad.Area);
        if (quad.Kind == ChunkQuad::Role::Tiles && m_needsTiles) Fill(area, quad, m_sampling);
        if (quad.Kind == ChunkQuad::Role::Underlay && m_needsUnderlays) Fill(area, quad, Filter::Nearest);
        // A sliver more, since a hard edge and a neighbour's texels are rounded differently.
        if (quad.Kind == ChunkQuad::Role::Backing && m_needsUnderlays)
            Fill(area.Grown(m_pixel / 64), quad, Filter::Nearest);
        if (quad.Kind == ChunkQuad::Role::Fringe && m_needsFringes) {
            // A line one pixel wide covers fully at the edge, and fades out over the pixel beyond it. Without
            // smoothing, a sliver is still needed: the corners of the next map's chunks are rounded differently.
            m_canvas.SetAntialiasing(m_isSmooth);
            Fill(area.Grown(m_isSmooth ? m_pixel / 2 : m_pixel / 64), quad, m_sampling);
            m_canvas.SetAntialiasing(false);
        }
    }

private:
    void Fill(const Rect& area, const ChunkQuad& quad, Filter sampling) const {
        const Vector2D centre = m_worldFromTexel * quad.Texels.ToRect().GetCentre();
        const Matrix3x3 placement = Matrix3x3::FromAxes({m_texel.X, 0}, {0, m_texel.Y}, centre);
        m_canvas.FillRect(area, Pattern{quad.Picture, placement, sampling, Extend::Clamp});
    }

    Canvas& m_canvas;
    Filter m_sampling;
    Vector2D m_texel;  ///< In map pixels.
    Matrix3x3 m_worldFromTexel;
    double m_pixel;  ///< In map pixels.
    bool m_needsTiles;
    bool m_isTurned;
    bool m_isSmooth;
    bool m_needsUnderlays = false;
    bool m_needsFringes = false;
};

/// Calls `visit` with each quad of the chunks in view, and the sum of its chunk's column and row.
template <class Visit>
void ForEachQuad(const MapLayerView& view, const Lattice& lattice, const GridBox& cells, MergedLayers& picture,
                 int level, const Visit& visit) {
    const GridBox all = picture.GetChunks(level);
    const Matrix3x3 worldFromTexel = GetWorldFromTexel(lattice, level);
    const Matrix3x3 worldFromChunk = worldFromTexel * Matrix3x3::Scale(MergedLayers::ChunkSide);
    const Rect visible = view.GetVisibleBounds().Transformed(worldFromChunk.Inverse().value_or(Matrix3x3{}));
    const Rect seen = visible.Intersection(all.ToRect());
    if (all.IsEmpty() || seen.IsEmpty()) return;

    const MapEdge edge(lattice, cells, picture.GetExtent().Pixels, level);
    const GridBox chunks{std::llround(std::floor(seen.Min.X)), std::llround(std::floor(seen.Min.Y)),
                         std::llround(std::ceil(seen.Max.X)), std::llround(std::ceil(seen.Max.Y))};
    for (std::int64_t y = chunks.Top; y < chunks.Bottom; ++y)
        for (std::int64_t x = chunks.Left; x < chunks.Right; ++x) {
            if (!view.Shows(MakeUnitBox(x, y).ToRect().Transformed(worldFromChunk))) continue;
            for (const ChunkQuad& quad : picture.GetQuads(level, x, y, edge)) visit(quad, x + y);
        }
}

}  // namespace

void DrawChunks(const MapLayerView& view, const Lattice& lattice, const GridBox& cells, MergedLayers& picture,
                MapRole role, const ZoomForecast& forecast) {
    const int finestLevel = picture.GetExtent().FinestLevel;
    const double scale = MeasureScale(view.GetCanvas().GetPixelFromLocal());
    const int level = ChooseLevel(lattice, cells, finestLevel, scale);
    const QuadPainter painter(view, lattice, level, scale, role);
    ForEachQuad(view, lattice, cells, picture, level, [&](const ChunkQuad& quad, std::int64_t) { painter.Draw(quad); });

    const int coming = forecast.Factor == 1 ? level : ChooseLevel(lattice, cells, finestLevel, scale * forecast.Factor);
    if (coming == level) return;
    // The renderer prepares each texture that a canvas holds, drawn or not.
    ForEachQuad(view, lattice, cells, picture, coming, [&](const ChunkQuad& quad, std::int64_t place) {
        if ((place + forecast.Turn) % ZoomForecast::Frames == 0)
            Recorder::Of(view.GetCanvas()).UseTexture(quad.Picture, 0);
    });
}

}  // namespace rostrum
