#include "canvas/Shapes.h"

#include <cmath>
#include <optional>

#include "canvas/Formulas.h"
#include "canvas/Groups.h"
#include "canvas/Paints.h"
#include "canvas/Paths.h"
#include "geometry/Clip.h"

namespace rostrum {
namespace {

/// A regular octagon with the area of the unit circle.
constexpr double OctagonLong = 0.9736829;
constexpr double OctagonShort = 0.4033127;
constexpr Vector2D Octagon[] = {{OctagonLong, OctagonShort},   {OctagonShort, OctagonLong},
                                {-OctagonShort, OctagonLong},  {-OctagonLong, OctagonShort},
                                {-OctagonLong, -OctagonShort}, {-OctagonShort, -OctagonLong},
                                {OctagonShort, -OctagonLong},  {OctagonLong, -OctagonShort}};

/// `corners` have been prepared at the end of the list's points. Returns false if they enclose nothing.
[[gnu::always_inline]] inline bool SetSmallTriangle(DrawList& list, Command& command, FixedPoint* corners) {
    const std::int64_t doubleArea = std::int64_t{corners[1].X - corners[0].X} * (corners[2].Y - corners[0].Y) -
                                    std::int64_t{corners[1].Y - corners[0].Y} * (corners[2].X - corners[0].X);
    std::swap(corners[1], corners[doubleArea < 0 ? 2 : 1]);  // makes it clockwise, with no branch
    command.Shape = ShapeKind::SmallTriangle;
    command.Geometry = static_cast<std::uint32_t>(list.Points.GetSize());
    list.Points.Commit(3);
    return doubleArea != 0;
}

// The cut is made just where FixedRange ends, so an edge that two polygons share is cut in both or in neither.
[[gnu::noinline]] bool SetFarPolygon(Recorder& recorder, Command& command, std::span<const Vector2D> points,
                                     const Matrix3x3& pixelFromPoint) {
    auto& [pixels, scratch] = recorder.FarPoints;
    pixels.clear();
    for (const Vector2D point : points) pixels.push_back(pixelFromPoint * point);
    if (!std::ranges::all_of(pixels, &Vector2D::IsFinite)) return false;
    paths::ClipPolygon(pixels, Rect{}.Grown(FixedRange), scratch);
    return std::ranges::all_of(pixels, FitsFixedPoint) && SetPolygon(recorder, command, pixels, Matrix3x3::Identity());
}

bool SetRoundedRect(Recorder& recorder, Command& command, const Rect& rect, double radius) {
    if (radius == 0) return SetRect(recorder, command, rect);
    if (const std::optional<bool> inSight = TrySetRoundedRect(recorder, command, rect, radius, 0)) return *inSight;
    return SetPath(recorder, command, recorder.GetScratchPath().AddRoundedRect(rect, radius), nullptr);
}

bool SetLine(Recorder& recorder, Command& command, Vector2D from, Vector2D to, double width) {
    if (!(width > 0)) return false;
    const Matrix3x3& pixelFromLocal = recorder.State.PixelFromLocal;
    if (KeepsAxes(pixelFromLocal) && (from.X == to.X) != (from.Y == to.Y)) {
        const Vector2D side =
            pixelFromLocal.TransformDirection((from.X == to.X ? Vector2D{1, 0} : Vector2D{0, 1}) * (width / 2));
        const bool isFinite = from.IsFinite() && to.IsFinite() && side.IsFinite();
        return isFinite && SetBox(recorder, command, pixelFromLocal * from - side, pixelFromLocal * to + side);
    }
    if (const std::optional<bool> inSight = TrySetRotatedRect(recorder, command, {from, to, width})) return *inSight;
    // Far ends would lose the width in rounding, whereas a stroke is clipped before it is widened.
    constexpr double LongestForItsWidth = 1e9;
    const double length = (to - from).Length();
    if (length > width * LongestForItsWidth) {
        const Stroke stroke{.Width = width};
        return SetPath(recorder, command, recorder.GetScratchPath().MoveTo(from).LineTo(to), &stroke);
    }
    const Vector2D side = (to - from).Perpendicular() * (width / 2 / length);
    const std::array corners{from - side, to - side, to + side, from + side};
    return SetPolygon(recorder, command, corners, pixelFromLocal);
}

bool SetCircle(Recorder& recorder, Command& command, Vector2D centre, double radius) {
    if (!(radius > 0)) return false;
    if (const std::optional<bool> inSight = TrySetCircle(recorder, command, centre, radius, 0)) return *inSight;
    const Matrix3x3& pixelFromLocal = recorder.State.PixelFromLocal;
    const bool isTiny = radius * pixelFromLocal.GetXAxis().Length() < MinFormulaRadius;
    if (!isTiny || command.Style == EdgeStyle::Hard || !KeepsCircles(pixelFromLocal))
        return SetPath(recorder, command, recorder.GetScratchPath().AddCircle(centre, radius), nullptr);
    std::array<Vector2D, std::size(Octagon)> corners;
    std::ranges::transform(Octagon, corners.begin(), [&](Vector2D corner) { return centre + radius * corner; });
    return SetPolygon(recorder, command, corners, pixelFromLocal);
}

[[gnu::noinline]] bool SetTurnedRect(Recorder& recorder, Command& command, const Rect& rect) {
    return rect.IsFinite() && SetPolygon(recorder, command, rect.GetCorners(), recorder.State.PixelFromLocal);
}

/// SetRect, for the caller that draws by the hundred thousand.
[[gnu::always_inline]] inline bool SetRectInline(Recorder& recorder, Command& command, const Rect& rect) {
    if (rect.IsEmpty()) return false;
    const Matrix3x3& pixelFromLocal = recorder.State.PixelFromLocal;
    if (!KeepsAxes(pixelFromLocal)) return SetTurnedRect(recorder, command, rect);
    return SetBox(recorder, command, pixelFromLocal * rect.Min, pixelFromLocal * rect.Max);
}

}  // namespace

bool SetPolygon(Recorder& recorder, Command& command, std::span<const Vector2D> points,
                const Matrix3x3& pixelFromPoint) {
    if (points.size() < 3) return false;
    DrawList& list = recorder.List;
    FixedPoint* const corners = list.Points.Prepare(points.size() + 1);
    FixedBox box = FixedBox::Empty();
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vector2D pixel = pixelFromPoint * points[i];
        if (!FitsFixedPoint(pixel)) [[unlikely]]
            return SetFarPolygon(recorder, command, points, pixelFromPoint);
        const FixedPoint corner = ToFixed(pixel);
        box = box.Including(GetBoxAt(corner));
        corners[i] = corner;
    }
    if (!recorder.SetBounds(command, GetTouchedPixels(box))) return false;
    if (points.size() == 3 && command.Style == EdgeStyle::Smooth &&
        std::max(box.GetWidth(), box.GetHeight()) <= MaxFormulaTriangle * SubpixelsPerPixel)
        return SetSmallTriangle(list, command, corners);

    const auto first = static_cast<std::uint32_t>(list.Points.GetSize());
    corners[points.size()] = corners[0];
    list.Points.Commit(points.size() + 1);
    if (points.size() > MaxRunEdges) {
        SetOutline(list, command, {.FirstPoint = first, .EdgeCount = static_cast<std::uint32_t>(points.size())});
    } else {
        command.Shape = ShapeKind::Polygon;
        command.Geometry = first;
        command.Count = static_cast<std::uint16_t>(points.size());
    }
    return true;
}

bool SetRect(Recorder& recorder, Command& command, const Rect& rect) { return SetRectInline(recorder, command, rect); }

void FillJoinedContours(Canvas& canvas, std::span<const Vector2D> points, const Paint& paint) {
    Recorder& recorder = Recorder::Of(canvas);
    ROSTRUM_ASSERT(!IsUnbounded(recorder.State.Blend));
    Command& command = recorder.StartCommand();
    if (!SetPolygon(recorder, command, points, recorder.State.PixelFromLocal)) return;
    if (command.Shape == ShapeKind::Outline) recorder.List.Outlines.back().JoinsContours = true;
    CommitWithPaint(recorder, command, paint);
}

void Canvas::FillPolygon(PointList points, const Paint& paint, FillRule rule) {
    if (IsUnbounded(m_recorder->State.Blend)) return DrawAsGroup(*this, [&] { FillPolygon(points, paint, rule); });
    Recorder& recorder = *m_recorder;
    Command& command = recorder.StartCommand();
    command.Rule = rule;
    if (SetPolygon(recorder, command, points, recorder.State.PixelFromLocal)) CommitWithPaint(recorder, command, paint);
}

void Canvas::FillRect(const Rect& rect, const Paint& paint) {
    if (IsUnbounded(m_recorder->State.Blend)) return DrawAsGroup(*this, [&] { FillRect(rect, paint); });
    Command& command = m_recorder->StartCommand();
    if (SetRectInline(*m_recorder, command, rect)) CommitWithPaint(*m_recorder, command, paint);
}

void Canvas::FillRoundedRect(const Rect& rect, double radius, const Paint& paint) {
    if (IsUnbounded(m_recorder->State.Blend)) return DrawAsGroup(*this, [&] { FillRoundedRect(rect, radius, paint); });
    Command& command = m_recorder->StartCommand();
    if (SetRoundedRect(*m_recorder, command, rect, radius)) CommitWithPaint(*m_recorder, command, paint);
}

void Canvas::FillCircle(Vector2D centre, double radius, const Paint& paint) {
    if (IsUnbounded(m_recorder->State.Blend)) return DrawAsGroup(*this, [&] { FillCircle(centre, radius, paint); });
    Command& command = m_recorder->StartCommand();
    if (SetCircle(*m_recorder, command, centre, radius)) CommitWithPaint(*m_recorder, command, paint);
}

void Canvas::DrawLine(Vector2D from, Vector2D to, double width, const Paint& paint) {
    if (IsUnbounded(m_recorder->State.Blend)) return DrawAsGroup(*this, [&] { DrawLine(from, to, width, paint); });
    Command& command = m_recorder->StartCommand();
    if (!SetLine(*m_recorder, command, from, to, width)) return;
    CommitWithPaint(*m_recorder, command, paint);
    // A thin line hides too little to repay the looking.
    constexpr double ThinPixels = 3;
    const Vector2D pixelWidth = width * m_recorder->State.PixelFromLocal.GetXAxis();
    if (pixelWidth.LengthSquared() < ThinPixels * ThinPixels) command.MayOcclude = false;
}

}  // namespace rostrum
