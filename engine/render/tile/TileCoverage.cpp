#include "render/tile/TileCoverage.h"

#include <cmath>

#include "raster/coverage/SimpleShapes.h"

namespace rostrum {
namespace {

float ToPixels(std::int32_t subpixels) { return static_cast<float>(subpixels) / SubpixelsPerPixel; }

/// How far, in pixels, the smooth edges of an image are moved out.
///
/// Two images of opacity a that each cover c of a pixel on their border leave (1 - a c)² of the background, where one
/// alone leaves 1 - a. Those are equal at c = 1 / (1 + sqrt(1 - a)), and an edge left in place would give c = 1/2.
/// So an opaque image covers all of every pixel whose centre it holds, and neighbours leave no seam.
double GetEdgeOutset(const Command& command, int borderAlpha) {
    const unsigned opacity = (command.Color >> 24) * borderAlpha;
    if (Hides(command.Blend, opacity == 255 * 255)) return 0.5;
    if (!OpaqueReplaces(command.Blend) || opacity == 0) return 0;
    return 1 / (1 + std::sqrt(1 - opacity / (255.0 * 255.0))) - 0.5;
}

/// An image lies where both of its coordinates are inside the texture: where two strips cross.
void CoverTurnedImage(const TileJob& job, const Command& command, BlockBox box, const TileMask& visible,
                      Coverage& coverage) {
    const Shading& shading = job.List.Shadings[command.Shading];
    const PreparedTexture& texture = job.Frame.Pictures[shading.Data];
    const PixelBox source = shading.Source.As<int>();
    const Vector2D toLevel{1.0 / (1 << shading.Level.X), 1.0 / (1 << shading.Level.Y)};
    auto [u, v] = job.GetCoordinates(command);
    u.Start -= source.Left * toLevel.X;
    v.Start -= source.Top * toLevel.Y;
    // Dividing by a coordinate's slope turns texels into pixels.
    const auto getTexelSize = [](WidePlane p) { return 1 / std::sqrt(p.PerX * p.PerX + p.PerY * p.PerY + 1e-60); };
    const Vector2D texel{getTexelSize(u), getTexelSize(v)};
    const double width = texel.X * source.GetWidth() * toLevel.X;
    const double height = texel.Y * source.GetHeight() * toLevel.Y;
    // An image under a pixel wide keeps its true size, or it would be far too bright.
    const double outset = GetEdgeOutset(command, texture.GetBorderAlpha(ToRegion(source))) *
                          std::clamp(2 * (std::min(width, height) - 1), 0.0, 1.0);

    const auto makeStrip = [outset](WidePlane coordinate, double texelSize, double size) {
        const auto narrow = [](double pixels) { return static_cast<float>(std::clamp(pixels, -1e4, 1e4)); };
        const double start = -coordinate.Start * texelSize;
        return Strip{narrow(coordinate.PerX * texelSize), narrow(coordinate.PerY * texelSize), narrow(start - outset),
                     narrow(start + size + outset)};
    };
    CoverStrips(makeStrip(u, texel.X, width), makeStrip(v, texel.Y, height), box, visible, coverage);
}

TileRotatedRect PlaceRotatedRect(const FixedPoint* points, bool hasWall, FixedPoint corner) {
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
    return {makeStrip(along, Dot(along, from), Dot(along, to)),
            makeStrip(across, middle - halfWidth, middle + halfWidth), ToPixels(points[2].Y),
            hasWall ? ToPixels(points[3].X) : 0};
}

}  // namespace

void TileCoverage::Cover(const TileJob& job, const Command& command, BlockBox box, const TileMask& visible,
                         Coverage& coverage) {
    const FixedPoint corner{job.Pixels.Left * SubpixelsPerPixel, job.Pixels.Top * SubpixelsPerPixel};
    const FixedPoint* points = command.HasPoints() ? &job.List.Points[command.Geometry] : nullptr;
    switch (command.Shape) {
        case ShapeKind::Triangles:
        case ShapeKind::WholePixels:
        case ShapeKind::Box: return CoverBox(job.GetSides(command), nullptr, box, visible, coverage);
        case ShapeKind::HollowBox: {
            const FixedBox hole = job.GetBoxBetween(points + 2);
            return CoverBox(job.GetSides(command), &hole, box, visible, coverage);
        }
        case ShapeKind::Circle: {
            const TileCircle circle{ToPixels(points[0].X - corner.X), ToPixels(points[0].Y - corner.Y),
                                    ToPixels(points[1].X), ToPixels(points[1].Y)};
            return CoverCircle(circle, box, visible, coverage);
        }
        case ShapeKind::RotatedRect:
            return CoverRotatedRect(PlaceRotatedRect(points, command.Count == 1, corner), box, visible, coverage);
        case ShapeKind::SmallTriangle: {
            TileTriangle corners;
            std::ranges::transform(std::span(points, 3), corners.begin(), [corner](FixedPoint p) {
                return std::array{ToPixels(p.X - corner.X), ToPixels(p.Y - corner.Y)};
            });
            return CoverTriangle(corners, box, visible, coverage);
        }
        case ShapeKind::TurnedImage: return CoverTurnedImage(job, command, box, visible, coverage);
        case ShapeKind::Polygon: {
            m_windings.Reserve(box);
            // Its bounds stand for the box round the run: the tile is known to reach it.
            const EdgeRun run{command.Geometry, command.Count, ToSubpixels(command.GetBounds())};
            return CoverPolygon(
                {{job.List.Points.GetData(), {&run, 1}}, command.Rule == FillRule::EvenOdd, command.Style}, corner, box,
                visible, m_windings, coverage);
        }
        case ShapeKind::Outline:
            m_windings.Reserve(box);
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

    ROSTRUM_ASSERT(m_clipCount < m_clips.size());
    KeptClip& kept = *m_clips[m_clipCount];
    ++m_clipCount;
    const BlockBox box = GetBlocks(command.GetBounds(), job.Pixels);
    Coverage coverage{.EdgeBlocks = m_clipEdges.data(), .EdgeCoverage = m_clipEdgeCoverage.data()};
    if (!box.IsEmpty()) Cover(job, command, box, outer ? outer->Any : AllBlocks, coverage);
    if (outer) outer->Clip(coverage, box);
    kept.Index = clip;
    kept.Mask.Assign(coverage, box);
    return kept.Mask;
}

}  // namespace rostrum
