#include "render/tile/TileShapes.h"

#include <cmath>

#include "raster/coverage/SimpleShapes.h"

namespace rostrum {
namespace {

FixedPoint ToSubpixels(int x, int y) { return {x * SubpixelsPerPixel, y * SubpixelsPerPixel}; }

float ToPixels(std::int32_t subpixels) { return static_cast<float>(subpixels) / SubpixelsPerPixel; }

void CoverBox(FixedBox shape, FixedPoint corner, BlockBox box, const TileMask& visible, Coverage& coverage) {
    CoverStrips({1, 0, ToPixels(shape.Min.X - corner.X), ToPixels(shape.Max.X - corner.X)},
                {0, 1, ToPixels(shape.Min.Y - corner.Y), ToPixels(shape.Max.Y - corner.Y)}, box, visible, coverage);
}

/// The strip in which `coordinate` is from 0 to `size`. Dividing by its slope turns texels into pixels.
Strip GetStrip(WidePlane coordinate, double size) {
    const double perSlope = 1 / std::max(Vector2D{coordinate.PerX, coordinate.PerY}.Length(), 1e-30);
    const auto toPixels = [&](double texels) { return static_cast<float>(std::clamp(texels * perSlope, -1e4, 1e4)); };
    return {toPixels(coordinate.PerX), toPixels(coordinate.PerY), toPixels(-coordinate.Start),
            toPixels(size - coordinate.Start)};
}

void CoverBar(const FixedPoint* points, FixedPoint corner, BlockBox box, const TileMask& visible, Coverage& coverage) {
    const auto toTile = [corner](FixedPoint p) { return Vector2D{p.X - corner.X, p.Y - corner.Y} / SubpixelsPerPixel; };
    const Vector2D from = toTile(points[0]), to = toTile(points[1]);
    const Vector2D along = (to - from) * (1 / std::sqrt((to - from).LengthSquared())), across = along.Perpendicular();
    const auto makeStrip = [](Vector2D normal, double min, double max) {
        return Strip{static_cast<float>(normal.X), static_cast<float>(normal.Y), static_cast<float>(min),
                     static_cast<float>(max)};
    };
    const double middle = Dot(across, from), halfWidth = static_cast<double>(points[2].X) / SubpixelsPerPixel;
    CoverBar(makeStrip(along, Dot(along, from), Dot(along, to)),
             makeStrip(across, middle - halfWidth, middle + halfWidth), ToPixels(points[2].Y), box, visible, coverage);
}

}  // namespace

void TileShapes::Cover(const TileJob& job, const Command& command, BlockBox box, const TileMask& visible,
                       Coverage& coverage) {
    const FixedPoint corner = ToSubpixels(job.Pixels.Left, job.Pixels.Top);
    const PixelBox pixels = command.Bounds.Unpack();
    const FixedBox bounds{ToSubpixels(pixels.Left, pixels.Top), ToSubpixels(pixels.Right, pixels.Bottom)};
    const FixedPoint* points = job.List.Points.GetData();
    switch (command.Shape) {
        case ShapeKind::Stamps:  // never gets here: each stamp is binned by itself
        case ShapeKind::Triangles:
        case ShapeKind::WholePixels: return CoverBox(bounds, corner, box, visible, coverage);
        case ShapeKind::Box:
            return CoverBox({points[command.Geometry], points[command.Geometry + 1]}, corner, box, visible, coverage);
        case ShapeKind::Circle: {
            const FixedPoint centre = points[command.Geometry];
            return CoverCircle(ToPixels(centre.X - corner.X), ToPixels(centre.Y - corner.Y),
                               ToPixels(points[command.Geometry + 1].X), box, visible, coverage);
        }
        case ShapeKind::Bar: return CoverBar(points + command.Geometry, corner, box, visible, coverage);
        case ShapeKind::SmallTriangle: {
            TileTriangle corners;
            std::ranges::transform(std::span(points + command.Geometry, 3), corners.begin(), [corner](FixedPoint p) {
                return std::array{ToPixels(p.X - corner.X), ToPixels(p.Y - corner.Y)};
            });
            return CoverTriangle(corners, box, visible, coverage);
        }
        case ShapeKind::TurnedImage: {
            const Shading& shading = job.List.Shadings[command.Shading];
            const auto [u, v] = job.GetCoordinates(command);
            const Vector2D size = Vector2D{shading.Picture->Width, shading.Picture->Height} / (1 << shading.Level);
            return CoverStrips(GetStrip(u, size.X), GetStrip(v, size.Y), box, visible, coverage);
        }
        case ShapeKind::Polygon: {
            // Its bounds stand for the box round the run: the tile is known to reach it.
            const EdgeRun run{command.Geometry, command.Detail, bounds.Min, bounds.Max};
            return CoverPolygon({points, {&run, 1}, command.Rule == FillRule::EvenOdd, command.Style}, corner, box,
                                visible, m_cells, coverage);
        }
        case ShapeKind::Outline:
            return CoverPolygon(job.Binned.GetOutline(command), corner, box, visible, m_cells, coverage);
    }
}

const CoverageMask& TileShapes::GetClip(const TileJob& job, std::uint32_t clip) {
    for (std::size_t depth = m_clipCount; depth > 0; --depth) {
        if (m_clips[depth - 1]->Index != clip) continue;
        m_clipCount = depth;
        return m_clips[depth - 1]->Mask;
    }
    const Command& command = job.List.Commands[clip];
    const CoverageMask* outer = command.Clip == NoIndex ? nullptr : &GetClip(job, command.Clip);
    if (outer == nullptr) m_clipCount = 0;

    KeptClip& kept = *m_clips[m_clipCount++];
    const BlockBox box = GetBlocks(command.Bounds.Unpack(), job.Pixels);
    Coverage coverage{.Edges = m_clipEdges.data(), .EdgeCoverage = m_clipEdgeCoverage.data()};
    if (box.Left < box.Right && box.Top < box.Bottom)
        Cover(job, command, box, outer ? outer->Any : AllBlocks, coverage);
    if (outer) outer->Clip(coverage, box);
    kept.Index = clip;
    kept.Mask.Assign(coverage, box);
    return kept.Mask;
}

}  // namespace rostrum
