#include "render/tile/TileCoverage.h"

#include <cmath>

#include "raster/coverage/SimpleShapes.h"

namespace rostrum {
namespace {

FixedBox ToSubpixels(PixelBox box) {
    return {box.Left * SubpixelsPerPixel, box.Top * SubpixelsPerPixel, box.Right * SubpixelsPerPixel,
            box.Bottom * SubpixelsPerPixel};
}

float ToPixels(std::int32_t subpixels) { return static_cast<float>(subpixels) / SubpixelsPerPixel; }

void CoverBox(FixedBox shape, FixedPoint corner, BlockBox box, const TileMask& visible, Coverage& coverage) {
    CoverStrips({1, 0, ToPixels(shape.Left - corner.X), ToPixels(shape.Right - corner.X)},
                {0, 1, ToPixels(shape.Top - corner.Y), ToPixels(shape.Bottom - corner.Y)}, box, visible, coverage);
}

/// The strip in which `coordinate` is from 0 to `size`. Dividing by its slope turns texels into pixels.
Strip GetStrip(WidePlane coordinate, double size) {
    const double perSlope = 1 / std::max(Vector2D{coordinate.PerX, coordinate.PerY}.Length(), 1e-30);
    const auto toPixels = [&](double texels) { return static_cast<float>(std::clamp(texels * perSlope, -1e4, 1e4)); };
    return {toPixels(coordinate.PerX), toPixels(coordinate.PerY), toPixels(-coordinate.Start),
            toPixels(size - coordinate.Start)};
}

void CoverRotatedRect(const FixedPoint* points, FixedPoint corner, BlockBox box, const TileMask& visible,
                      Coverage& coverage) {
    const auto toTile = [corner](FixedPoint p) { return Vector2D{p.X - corner.X, p.Y - corner.Y} / SubpixelsPerPixel; };
    const Vector2D from = toTile(points[0]);
    const Vector2D to = toTile(points[1]);
    const Vector2D along = (to - from) * (1 / std::sqrt((to - from).LengthSquared()));
    const Vector2D across = along.Perpendicular();
    const auto makeStrip = [](Vector2D normal, double min, double max) {
        return Strip{static_cast<float>(normal.X), static_cast<float>(normal.Y), static_cast<float>(min),
                     static_cast<float>(max)};
    };
    const double middle = Dot(across, from);
    const double halfWidth = static_cast<double>(points[2].X) / SubpixelsPerPixel;
    CoverRotatedRect(makeStrip(along, Dot(along, from), Dot(along, to)),
                     makeStrip(across, middle - halfWidth, middle + halfWidth), ToPixels(points[2].Y), box, visible,
                     coverage);
}

}  // namespace

void TileCoverage::Cover(const TileJob& job, const Command& command, BlockBox box, const TileMask& visible,
                         Coverage& coverage) {
    const FixedPoint corner{job.Pixels.Left * SubpixelsPerPixel, job.Pixels.Top * SubpixelsPerPixel};
    const FixedBox bounds = ToSubpixels(command.GetBounds());
    const FixedPoint* points = command.HasPoints() ? &job.List.Points[command.Geometry] : nullptr;
    ROSTRUM_ASSERT(command.Shape != ShapeKind::Blits);  // each blit is binned by itself
    switch (command.Shape) {
        case ShapeKind::Blits:
        case ShapeKind::Triangles:
        case ShapeKind::WholePixels: return CoverBox(bounds, corner, box, visible, coverage);
        case ShapeKind::Box:
            return CoverBox({points[0].X, points[0].Y, points[1].X, points[1].Y}, corner, box, visible, coverage);
        case ShapeKind::Circle: {
            const FixedPoint centre = points[0];
            return CoverCircle(ToPixels(centre.X - corner.X), ToPixels(centre.Y - corner.Y), ToPixels(points[1].X), box,
                               visible, coverage);
        }
        case ShapeKind::RotatedRect: return CoverRotatedRect(points, corner, box, visible, coverage);
        case ShapeKind::SmallTriangle: {
            TileTriangle corners;
            std::ranges::transform(std::span(points, 3), corners.begin(), [corner](FixedPoint p) {
                return std::array{ToPixels(p.X - corner.X), ToPixels(p.Y - corner.Y)};
            });
            return CoverTriangle(corners, box, visible, coverage);
        }
        case ShapeKind::TurnedImage: {
            const Shading& shading = job.List.Shadings[command.Shading];
            const auto [u, v] = job.GetCoordinates(command);
            const TextureData& picture = job.Frame.Pictures[shading.Picture].GetPicture();
            const Vector2D size{static_cast<double>(picture.Width) / (1 << shading.Level.X),
                                static_cast<double>(picture.Height) / (1 << shading.Level.Y)};
            return CoverStrips(GetStrip(u, size.X), GetStrip(v, size.Y), box, visible, coverage);
        }
        case ShapeKind::Polygon: {
            // Its bounds stand for the box round the run: the tile is known to reach it.
            const EdgeRun run{command.Geometry, command.Count, bounds};
            return CoverPolygon(
                {job.List.Points.GetData(), {&run, 1}, command.Rule == FillRule::EvenOdd, command.Style}, corner, box,
                visible, m_windings, coverage);
        }
        case ShapeKind::Outline:
            return CoverPolygon(job.Frame.Edges.GetContours(command), corner, box, visible, m_windings, coverage);
    }
}

const CoverageMask& TileCoverage::GetClip(const TileJob& job, std::uint32_t clip) {
    for (std::size_t depth = m_clipCount; depth > 0; --depth) {
        if (m_clips[depth - 1]->Index != clip) continue;
        m_clipCount = depth;
        return m_clips[depth - 1]->Mask;
    }
    const Command& command = job.List.Commands[clip];
    const CoverageMask* outer = command.Clip == NoIndex ? nullptr : &GetClip(job, command.Clip);
    if (outer == nullptr) m_clipCount = 0;

    KeptClip& kept = *m_clips[m_clipCount];
    ++m_clipCount;
    const BlockBox box = GetBlocks(command.GetBounds(), job.Pixels);
    Coverage coverage{.Edges = m_clipEdges.data(), .EdgeCoverage = m_clipEdgeCoverage.data()};
    if (!box.IsEmpty()) Cover(job, command, box, outer ? outer->Any : AllBlocks, coverage);
    if (outer) outer->Clip(coverage, box);
    kept.Index = clip;
    kept.Mask.Assign(coverage, box);
    return kept.Mask;
}

}  // namespace rostrum
