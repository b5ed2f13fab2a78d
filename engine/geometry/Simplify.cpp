#include "geometry/Simplify.h"

#include <algorithm>
#include <tuple>

#include "geometry/Flatten.h"

namespace rostrum::paths {
namespace {

/// Lines are thinned this many at a time, which bounds the work on each point however long the contour is.
constexpr std::ptrdiff_t LinesPerBatch = 64;
/// A row of lines as short as a rectangle's is left alone, so that specks keep their area and their corners.
constexpr std::ptrdiff_t FewLines = 4;
/// A curve that needs more steps stays a curve, so that a deep zoom does not multiply the memory.
constexpr int MaxStoredSteps = 8;
constexpr std::uint32_t PointsPerRun = 32;

// Douglas and Peucker's method: keep the point furthest from the chord if it is too far, and do likewise on both sides
// of it. Appends what is kept strictly between `first` and `last`, going by `step`, which is 1 or -1.
void ThinBetween(const Vector2D* first, const Vector2D* last, std::ptrdiff_t step, double tolerance,
                 std::vector<Vector2D>& out) {
    if (first + step == last) return;
    const Vector2D start = *first, chord = *last - start;
    const double length = chord.Length();
    const Vector2D direction = length > 0 ? chord / length : Vector2D{1, 0};

    const Vector2D* furthest = nullptr;
    double worst = tolerance * tolerance;
    for (const Vector2D* point = first + step; point != last; point += step) {
        const double across = Cross(direction, *point - start), along = Dot(direction, *point - start);
        const double beyond = along - std::min(std::max(along, 0.0), length);
        const double squared = across * across + beyond * beyond;
        furthest = squared > worst ? point : furthest;
        worst = std::max(worst, squared);
    }
    if (furthest == nullptr) return;
    ThinBetween(first, furthest, step, tolerance, out);
    out.push_back(*furthest);
    ThinBetween(furthest, last, step, tolerance, out);
}

/// Appends what is kept of the points after `first`, up to and including `last`.
void ThinChain(const Vector2D* first, const Vector2D* last, double tolerance, std::vector<Vector2D>& out) {
    const std::ptrdiff_t lines = last - first;
    if (lines <= FewLines) {
        out.insert(out.end(), first + 1, last + 1);
        return;
    }
    // Neighbours run along their border in opposite directions. Both start from the same end, to keep the same points.
    const bool backwards =
        std::tie(last->X, last->Y, last[-1].X, last[-1].Y) < std::tie(first->X, first->Y, first[1].X, first[1].Y);
    const Vector2D* start = backwards ? last : first;
    const std::ptrdiff_t step = backwards ? -1 : 1, before = std::ssize(out);
    for (std::ptrdiff_t done = 0; done < lines; done += LinesPerBatch) {
        if (done > 0) out.push_back(start[step * done]);
        ThinBetween(start + step * done, start + step * std::min(done + LinesPerBatch, lines), step, tolerance, out);
    }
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
    const Lens lens{.Tolerance = std::ldexp(1.0, detail.Octave)};
    const Vector2D* points = source.Points.data();
    auto pin = pins.begin();

    const auto addLines = [&](std::span<const Vector2D> lines) {
        const Vector2D *from = lines.data() - 1, *last = &lines.back();
        for (; pin != pins.end() && points + *pin < last; ++pin) {
            if (points + *pin <= from) continue;
            ThinChain(from, points + *pin, lens.Tolerance, Shape.Points);
            from = points + *pin;
        }
        ThinChain(from, last, lens.Tolerance, Shape.Points);
    };
    const auto addCurve = [&](const Bezier& curve) {
        const int steps = detail.FlattenCurves ? CountSteps(curve, lens) : MaxSteps;
        if (steps <= MaxStoredSteps) return curve.AppendSteps(steps, Shape.Points);
        Shape.AppendCurve(curve);
    };
    for (const Contour& contour : source.Contours) {
        Shape.BeginContour(points[contour.First]);
        source.Walk(contour, addLines, addCurve);
        Shape.ExtendContour();
        Shape.Contours.back().Closed = contour.Closed;
        Groups.push_back(CutIntoRuns(Shape, Shape.Contours.back(), Runs));
    }
}

}  // namespace rostrum::paths
