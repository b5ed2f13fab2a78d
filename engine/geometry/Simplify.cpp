#include "geometry/Simplify.h"

#include <algorithm>
#include <tuple>

#include "geometry/Flatten.h"

namespace rostrum::paths {
namespace {

/// A row of lines as short as a rectangle's is left alone, so that specks keep their area and their corners.
constexpr std::ptrdiff_t FewLines = 4;
/// A curve that needs more steps stays a curve, so that a deep zoom does not multiply the memory.
constexpr int MaxStoredSteps = 8;
constexpr std::uint32_t PointsPerRun = 32;

// Zhao and Saalfeld's method, which takes one pass. A line from the last point kept passes close enough to a later
// point only if it leaves within a certain wedge. Each point narrows the wedge, and when one falls outside it, the
// point before is kept. Appends what is kept strictly between `first` and `last`, going by `step`, which is 1 or -1.
void ThinBetween(const Vector2D* first, const Vector2D* last, std::ptrdiff_t step, double tolerance,
                 std::vector<Vector2D>& out) {
    // A dropped point may lie beside the line and also beyond its end: 0.95² + 0.3² < 1.
    const double beside = 0.95 * tolerance, beyond = 0.3 * tolerance;
    for (const Vector2D* kept = first;; out.push_back(*kept)) {
        const Vector2D origin = *kept;
        Vector2D axis;  // towards the first point that is not right by the origin
        double lowest = -MM::Infinity, highest = MM::Infinity, furthest = 0;  // the wedge, as slopes against the axis
        for (bool isFirst = true; kept != last; kept += step, isFirst = false) {
            const Vector2D offset = kept[step] - origin;
            const double distance = std::sqrt(offset.LengthSquared());
            if (furthest == 0 && distance <= tolerance) continue;
            if (furthest == 0) axis = offset;

            const double along = Dot(axis, offset), across = Cross(axis, offset);
            const bool fits = across >= lowest * along && across <= highest * along && along > 0 &&
                              distance >= furthest - beyond && along < MM::Infinity;
            if (!fits && !isFirst) break;

            // Turn the offset both ways by the angle whose tangent is beside / distance.
            const double low = along * distance + across * beside, high = along * distance - across * beside;
            if (low > 0) lowest = std::max(lowest, (across * distance - along * beside) / low);
            if (high > 0) highest = std::min(highest, (across * distance + along * beside) / high);
            furthest = std::max(furthest, distance);
        }
        if (kept == last) return;
    }
}

/// Appends what is kept of the points after `first`, up to and including `last`.
void ThinChain(const Vector2D* first, const Vector2D* last, double tolerance, std::vector<Vector2D>& out) {
    const std::ptrdiff_t lines = last - first;
    if (lines <= FewLines || tolerance == 0) {
        out.insert(out.end(), first + 1, last + 1);
        return;
    }
    // Neighbours run along their border in opposite directions. Both start from the same end, to keep the same points.
    const bool backwards =
        std::tie(last->X, last->Y, last[-1].X, last[-1].Y) < std::tie(first->X, first->Y, first[1].X, first[1].Y);
    const Vector2D* start = backwards ? last : first;
    const std::ptrdiff_t step = backwards ? -1 : 1, before = std::ssize(out);
    ThinBetween(start, start + step * lines, step, tolerance, out);
    // A ring keeps a second point however small it is, so that its stroke is still a dot.
    if (std::ssize(out) == before && *first == *last) out.push_back(start[step * (lines / 2)]);
    if (backwards) std::reverse(out.begin() + before, out.end());
    out.push_back(*last);
}

/// Appends the contour's runs, each of which ends on the outline and not on a control point.
RunGroup CutIntoRuns(const Figure& figure, const Contour& contour, std::vector<Run>& runs) {
    RunGroup group{.FirstRun = static_cast<std::uint32_t>(runs.size()), .Box = Rect::Empty()};
    Stretch run{contour.First, contour.First, contour.FirstCurve, contour.FirstCurve};
    while (run.Last < contour.Last) {
        run = {run.Last, std::min(run.Last + PointsPerRun, contour.Last), run.EndCurve, run.EndCurve};
        for (; run.EndCurve < contour.EndCurve && figure.Curves[run.EndCurve].Start < run.Last; ++run.EndCurve)
            run.Last = std::max(run.Last, figure.Curves[run.EndCurve].GetEnd());
        runs.push_back({run, GetBoxRound(std::span(figure.Points).subspan(run.First, run.Last - run.First + 1))});
        group.Box = group.Box.Including(runs.back().Box);
    }
    group.EndRun = static_cast<std::uint32_t>(runs.size());
    return group;
}

}  // namespace

void SimplifiedFigure::Build(const FigureView& source, std::span<const std::uint32_t> pins, Detail detail) {
    Shape.Clear();
    Runs.clear();
    Groups.clear();
    const Flattening flattening{.Tolerance = std::ldexp(1.0, detail.Octave)};
    const Vector2D* points = source.Points.data();
    auto pin = pins.begin();

    for (const Contour& contour : source.Contours) {
        const auto addLines = [&](std::span<const Vector2D> lines) {
            const Vector2D *from = lines.data() - 1, *last = &lines.back();
            const auto thinUpTo = [&](const Vector2D* to) {
                if (to > from) ThinChain(std::exchange(from, to), to, flattening.Tolerance, Shape.Points);
            };
            const bool hasCaps = detail.Stroked && !contour.Closed;
            if (hasCaps && from == points + contour.First) thinUpTo(from + 1);
            for (; pin != pins.end() && points + *pin < last; ++pin) thinUpTo(points + *pin);
            if (hasCaps && last == points + contour.Last) thinUpTo(last - 1);
            thinUpTo(last);
        };
        const auto addCurve = [&](const Bezier& curve) {
            const int steps = detail.Stroked ? MaxSteps : CountSteps(curve, flattening);
            if (steps <= MaxStoredSteps) return curve.AppendSteps(steps, true, Shape.Points);
            Shape.AppendCurve(curve);
        };
        Shape.BeginContour(points[contour.First]);
        source.Walk(contour, addLines, addCurve);
        Shape.ExtendContour();
        Shape.Contours.back().Closed = contour.Closed;
        Groups.push_back(CutIntoRuns(Shape, Shape.Contours.back(), Runs));
    }
}

}  // namespace rostrum::paths
