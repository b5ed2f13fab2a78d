#include "geometry/Simplify.h"

#include <algorithm>
#include <tuple>

#include "core/Assert.h"
#include "geometry/Flatten.h"

namespace rostrum::paths {
namespace {

/// A polyline as short as a rectangle's is left alone, so that specks keep their area and their corners.
constexpr std::ptrdiff_t FewLines = 4;
/// A curve that needs more steps stays a curve, so that a deep zoom does not multiply the memory.
constexpr int MaxStoredSteps = 8;
constexpr std::uint32_t PointsPerChunk = 32;

// Zhao and Saalfeld's sleeve fitting takes one pass. A line from the last point kept passes close enough to a later
// point only if it leaves within a certain wedge. Each point narrows the wedge, and when one falls outside it, the
// point before is kept. Appends what is kept strictly between `first` and `last`, going by `step`, which is 1 or -1.
void SimplifyBetween(const Vector2D* first, const Vector2D* last, std::ptrdiff_t step, double tolerance,
                     std::vector<Vector2D>& out) {
    // A dropped point may lie beside the line and also beyond its end: 0.95² + 0.3² < 1.
    const double beside = 0.95 * tolerance;
    const double beyond = 0.3 * tolerance;
    ROSTRUM_ASSERT(step == 1 || step == -1);
    const Vector2D* kept = first;
    while (true) {
        const Vector2D origin = *kept;
        Vector2D axis;                  // towards the first point that is not right by the origin
        double lowest = -MM::Infinity;  // the wedge, as slopes against the axis
        double highest = MM::Infinity;
        double furthest = 0;
        for (bool isFirst = true; kept != last; kept += step, isFirst = false) {
            const Vector2D offset = kept[step] - origin;
            const double distance = std::sqrt(offset.LengthSquared());
            if (furthest == 0 && distance <= tolerance) continue;
            if (furthest == 0) axis = offset;

            const double along = Dot(axis, offset);
            const double across = Cross(axis, offset);
            const bool fits = across >= lowest * along && across <= highest * along && along > 0 &&
                              distance >= furthest - beyond && along < MM::Infinity;
            if (!fits && !isFirst) break;

            // Turn the offset both ways by the angle whose tangent is beside / distance.
            const double low = along * distance + across * beside;
            const double high = along * distance - across * beside;
            if (low > 0) lowest = std::max(lowest, (across * distance - along * beside) / low);
            if (high > 0) highest = std::min(highest, (across * distance + along * beside) / high);
            furthest = std::max(furthest, distance);
        }
        if (kept == last) return;
        out.push_back(*kept);
    }
}

/// Appends what is kept of the points after `first`, up to and including `last`.
void SimplifyPolyline(const Vector2D* first, const Vector2D* last, double tolerance, std::vector<Vector2D>& out) {
    const std::ptrdiff_t lines = last - first;
    if (lines <= FewLines || tolerance == 0) {
        out.insert(out.end(), first + 1, last + 1);
        return;
    }
    // Neighbours go along their border in opposite directions. Both start from the same end, to keep the same points.
    const bool backwards =
        std::tie(last->X, last->Y, last[-1].X, last[-1].Y) < std::tie(first->X, first->Y, first[1].X, first[1].Y);
    const Vector2D* start = backwards ? last : first;
    const std::ptrdiff_t step = backwards ? -1 : 1;
    const std::ptrdiff_t before = std::ssize(out);
    SimplifyBetween(start, start + step * lines, step, tolerance, out);
    // A ring keeps a second point however small it is, so that its stroke is still a dot.
    if (std::ssize(out) == before && *first == *last) out.push_back(start[step * (lines / 2)]);
    if (backwards) std::reverse(out.begin() + before, out.end());
    out.push_back(*last);
}

/// Appends the contour's chunks, each of which ends on the outline and not on a control point.
ContourChunks CutIntoChunks(const Geometry& geometry, const Contour& contour, std::vector<Chunk>& chunks) {
    ContourChunks group{.FirstChunk = static_cast<std::uint32_t>(chunks.size()), .Box = Rect::Empty()};
    Section chunk{contour.First, contour.First, contour.FirstCurve, contour.FirstCurve};
    while (chunk.Last < contour.Last) {
        chunk = {chunk.Last, std::min(chunk.Last + PointsPerChunk, contour.Last), chunk.EndCurve, chunk.EndCurve};
        for (; chunk.EndCurve < contour.EndCurve && geometry.Curves[chunk.EndCurve].Start < chunk.Last;
             ++chunk.EndCurve)
            chunk.Last = std::max(chunk.Last, geometry.Curves[chunk.EndCurve].GetEnd());
        chunks.push_back(
            {chunk, GetBoundingBox(std::span(geometry.Points).subspan(chunk.First, chunk.Last - chunk.First + 1))});
        group.Box = group.Box.Including(chunks.back().Box);
    }
    group.EndChunk = static_cast<std::uint32_t>(chunks.size());
    return group;
}

}  // namespace

void SimplifiedPath::Build(const GeometryView& source, std::span<const std::uint32_t> pins, Detail detail) {
    ROSTRUM_ASSERT(std::ranges::is_sorted(pins));
    Shape.Clear();
    Chunks.clear();
    ChunksByContour.clear();
    const Flattening flattening{.Tolerance = std::ldexp(1.0, detail.Octave)};
    const Vector2D* points = source.Points.data();
    auto pin = pins.begin();

    for (const Contour& contour : source.Contours) {
        const auto addLines = [&](std::span<const Vector2D> lines) {
            const Vector2D* from = lines.data() - 1;
            const Vector2D* last = &lines.back();
            const auto simplifyUpTo = [&](const Vector2D* to) {
                if (to <= from) return;
                SimplifyPolyline(from, to, flattening.Tolerance, Shape.Points);
                from = to;
            };
            const bool hasCaps = detail.Stroked && !contour.Closed;
            if (hasCaps && from == points + contour.First) simplifyUpTo(from + 1);
            for (; pin != pins.end() && points + *pin < last; ++pin) simplifyUpTo(points + *pin);
            if (hasCaps && last == points + contour.Last) simplifyUpTo(last - 1);
            simplifyUpTo(last);
        };
        const auto addCurve = [&](const Bezier& curve) {
            const int steps = detail.Stroked ? MaxSteps : CountSteps(curve, flattening);
            if (steps <= MaxStoredSteps)
                curve.AppendSteps(steps, true, Shape.Points);
            else
                Shape.AppendCurve(curve);
        };
        Shape.BeginContour(points[contour.First]);
        source.Walk(contour, addLines, addCurve);
        Shape.ExtendContour();
        Shape.Contours.back().Closed = contour.Closed;
        ChunksByContour.push_back(CutIntoChunks(Shape, Shape.Contours.back(), Chunks));
    }
}

}  // namespace rostrum::paths
