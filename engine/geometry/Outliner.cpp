// Everything is done in the path's own coordinates, and only the finished polygons are moved to pixels. That way a
// squashed transform squashes the stroke too, and a line along an axis stays exact however far away its ends are.
#include "geometry/Outliner.h"

#include "core/Assert.h"
#include "geometry/Clip.h"

namespace rostrum {

namespace {

bool IsWorthSimplifying(const PathStore::Drawing& drawing) {
    return drawing.Shape.Points.size() > paths::FewPoints || !drawing.Pins.empty();
}

paths::Simplification GetSimplification(const PathStore::Drawing& drawing, double scale) {
    return {drawing.Shape, drawing.Hull, drawing.Pins, paths::ChooseDetail(drawing.Stroked, scale)};
}

}  // namespace

bool Outliner::Contours::IsInView(std::size_t index, const paths::Visibility& visibility) const {
    if (Simplified == nullptr) return Shape.Contours[index].First < Shape.Contours[index].Last;
    return visibility.IsWhollyInView || visibility.GetOutcode(Simplified->ChunksByContour[index].Box) == 0;
}

void Outliner::Contours::Walk(std::size_t index, const paths::Visibility& visibility, const auto& onLines,
                              const auto& onCurve) const {
    if (Simplified == nullptr)
        Shape.Walk(Shape.Contours[index], onLines, onCurve);
    else
        visibility.Walk(*Simplified, index, onLines, onCurve);
}

PlacedOutline Outliner::Trace(const PathStore& store, PathStore::Id id, const Rect& view, std::uint32_t part) {
    m_outline.Clear();
    const PathStore::Drawing drawing = store.Get(id);
    if (drawing.Shape.Points.empty() || view.IsEmpty()) return {};
    if (store.GetPartCount(id) == 1) part = paths::AllParts;
    return drawing.Stroked != nullptr ? TraceStroke(drawing, view, part) : TraceFill(drawing, view, part);
}

PlacedOutline Outliner::TraceFill(const PathStore::Drawing& drawing, const Rect& view, std::uint32_t part) {
    const paths::Visibility visibility(drawing.Hull, drawing.PixelFromLocal, view, 0);
    const double scale = paths::GetSingularValues(drawing.PixelFromLocal).Most;
    if (visibility.IsSingular || !std::isnormal(scale)) return {};

    const paths::Flattening flattening{paths::FillTolerance / scale, visibility.LocalView};
    const Contours contours = Simplify(drawing, scale, visibility, part);
    std::vector<Vector2D>& points = m_outline.Points;
    for (std::size_t i = contours.First; i < contours.End; ++i) {
        if (!contours.IsInView(i, visibility)) continue;
        points.push_back(contours.Shape.Points[contours.Shape.Contours[i].First]);
        contours.Walk(
            i, visibility,
            [&](std::span<const Vector2D> ends) { points.insert(points.end(), ends.begin(), ends.end()); },
            [&](const paths::Bezier& curve) { paths::Flatten(curve, flattening, points); });
        m_outline.EndPolygon();
    }
    return Finish(visibility);
}

PlacedOutline Outliner::TraceStroke(const PathStore::Drawing& drawing, const Rect& view, std::uint32_t part) {
    ROSTRUM_ASSERT(drawing.Stroked != nullptr);
    const PathStore::Style& style = *drawing.Stroked;
    const paths::SingularValues scales = paths::GetSingularValues(drawing.PixelFromLocal);
    const double scale = scales.Most;
    if (!std::isnormal(scale)) return {};
    if (paths::IsSquashed(style, scales)) return TraceStrokeInPixels(drawing, view);

    paths::Pen pen = paths::ChoosePen(style, scale);
    const paths::Visibility visibility(drawing.Hull, drawing.PixelFromLocal, view, pen.GetReach() + pen.Pixel);
    if (visibility.IsSingular) return {};
    if (drawing.KeepsStroke) return TraceKeptStroke(drawing, pen, scale, visibility);
    if (!style.IsKeepable) pen.View = visibility.LocalView;

    const double unit = style.PixelsPerUnit > 0 ? style.PixelsPerUnit / scale : 1;
    const bool dashed = !drawing.Dashes.empty() && m_dasher.SetPattern(drawing.Dashes, style.DashOffset, unit, pen);
    SetPen(drawing, pen, dashed);
    // Simplifying shortens a wiggly line, which would make its dashes slide as the zoom changes.
    const Contours contours = dashed ? Contours{drawing.Shape} : Simplify(drawing, scale, visibility, part);
    for (std::size_t i = contours.First; i < contours.End; ++i)
        if (contours.IsInView(i, visibility)) StrokeContour(contours, i, visibility, dashed);
    return Finish(visibility);
}

/// Gives just what TraceStroke would for a path that is not kept.
PlacedOutline Outliner::TraceKeptStroke(const PathStore::Drawing& drawing, const paths::Pen& pen, double scale,
                                        const paths::Visibility& visibility) {
    const paths::Level& level = *drawing.Level;
    std::call_once(*drawing.Level->Built, [&] { BuildStroke(drawing, pen, scale); });
    if (visibility.IsWhollyInView || !IsWorthSimplifying(drawing)) {
        if (!visibility.NeedsClipping) return {level.Stroke.Points, level.Stroke.Ends, drawing.PixelFromLocal};
        m_outline.AddPolygons(level.Stroke, 0, level.Stroke.Ends.size());
        return Finish(visibility);
    }
    const Contours contours{level.Simplified.Shape.GetView(), &level.Simplified};
    for (std::size_t i = 0; i < contours.End; ++i) {
        if (!contours.IsInView(i, visibility)) continue;
        if (visibility.HidesPartOf(level.Simplified, i)) {
            SetPen(drawing, pen, false);
            StrokeContour(contours, i, visibility, false);
        } else {
            m_outline.AddPolygons(level.Stroke, level.PolygonsBefore[i], level.PolygonsBefore[i + 1]);
        }
    }
    return Finish(visibility);
}

/// Fills the drawing's level with the whole of its stroke.
void Outliner::BuildStroke(const PathStore::Drawing& drawing, const paths::Pen& pen, double scale) {
    paths::Level& level = *drawing.Level;
    const paths::Visibility everything(drawing.Hull, drawing.PixelFromLocal, paths::Everywhere, 0);
    Contours contours{drawing.Shape};
    if (IsWorthSimplifying(drawing)) {
        m_simplified.Build(GetSimplification(drawing, scale), paths::AllParts, nullptr);
        level.Simplified = m_simplified;
        contours = {m_simplified.Shape.GetView(), &m_simplified};
        level.PolygonsBefore.assign(contours.End + 1, 0);
    }
    SetPen(drawing, pen, false);
    for (std::size_t i = 0; i < contours.End; ++i) {
        if (contours.IsInView(i, everything)) StrokeContour(contours, i, everything, false);
        if (contours.Simplified != nullptr)
            level.PolygonsBefore[i + 1] = static_cast<std::uint32_t>(m_outline.Ends.size());
    }
    // With room to spare, so that the next steps of a zoom allocate nothing.
    if (const std::size_t count = m_outline.Points.size(); count > level.Stroke.Points.capacity())
        level.Stroke.Points.reserve(count + count / 4 + 8);
    level.Stroke = m_outline;
    m_outline.Clear();
}

void Outliner::SetPen(const PathStore::Drawing& drawing, const paths::Pen& pen, bool dashed) {
    // Points meant to coincide may differ by rounding, and the step between them would point anywhere.
    const double noise = std::clamp(paths::RoundingNoise * paths::GetMagnitude(drawing.Hull.GetSize()),
                                    1e-12 * pen.Pixel, 1e-3 * pen.Pixel);
    m_centreline.SetPen(pen, dashed, noise);
    m_stroker.SetPen(pen);
}

void Outliner::StrokeContour(const Contours& contours, std::size_t index, const paths::Visibility& visibility,
                             bool dashed) {
    const paths::Contour& contour = contours.Shape.Contours[index];
    m_centreline.Begin(contours.Shape.Points[contour.First]);
    contours.Walk(
        index, visibility, [&](std::span<const Vector2D> ends) { m_centreline.AddLines(ends); },
        [&](const paths::Bezier& curve) { m_centreline.AddCurve(curve); });
    if (dashed) return m_dasher.Add(m_centreline.End(contour.Closed), contour.Closed, m_stroker, m_outline);
    const paths::Cuts cuts =
        contours.Simplified != nullptr ? contours.Simplified->ChunksByContour[index].Ends : paths::Cuts{};
    const bool mayHaveStubs = contours.Simplified != nullptr && !contour.Closed;
    m_stroker.Add(mayHaveStubs ? m_centreline.EndSimplified() : m_centreline.End(contour.Closed), contour.Closed,
                  m_outline, cuts);
}

/// A pen that is round on the screen is not round in squashed coordinates, so here the path goes to pixels first.
PlacedOutline Outliner::TraceStrokeInPixels(const PathStore::Drawing& drawing, const Rect& view) {
    m_pixelPoints.clear();
    for (const Vector2D point : drawing.Shape.Points) m_pixelPoints.push_back(drawing.PixelFromLocal * point);
    const Rect hull = drawing.Hull.Transformed(drawing.PixelFromLocal);
    if (!Rect{}.Grown(1e304).Contains(hull)) return {};
    const Matrix3x3 identity;
    const paths::GeometryView shape{m_pixelPoints, drawing.Shape.Curves, drawing.Shape.Contours};
    return TraceStroke({identity, hull, shape, drawing.Pins, nullptr, drawing.Stroked, drawing.Dashes}, view,
                       paths::AllParts);
}

/// The contours of one part at the detail that `scale` needs. What is in view of them is the same whether or not the
/// path has a level to keep them in.
Outliner::Contours Outliner::Simplify(const PathStore::Drawing& drawing, double scale,
                                      const paths::Visibility& visibility, std::uint32_t part) {
    if (!IsWorthSimplifying(drawing)) return {drawing.Shape};
    if (drawing.Level == nullptr) {
        m_simplified.Build(GetSimplification(drawing, scale), part, &visibility);
        return {m_simplified.Shape.GetView(), &m_simplified};
    }
    paths::SimplifiedPath& kept = drawing.Level->Simplified;
    std::call_once(*drawing.Level->Built, [&] {
        m_simplified.Build(GetSimplification(drawing, scale), paths::AllParts, nullptr);
        kept = m_simplified;  // a copy has no spare capacity
    });
    constexpr std::size_t PointsAhead = 512;
    if (part != paths::AllParts)
        return {kept.Shape.GetView(), &kept, part == 0 ? 0 : kept.PartEnds[part - 1], kept.PartEnds[part]};
    if (visibility.IsWhollyInView)
        Prefetch(kept.Shape.Points.data(), std::min(kept.Shape.Points.size(), PointsAhead) * sizeof(Vector2D));
    return {kept.Shape.GetView(), &kept};
}

/// Clips the outline, if it may reach past the guard band. That has to be done in pixels, so only then is it moved to
/// them here.
PlacedOutline Outliner::Finish(const paths::Visibility& visibility) {
    const Matrix3x3& pixelFromLocal = visibility.PixelFromLocal;
    if (!visibility.NeedsClipping) return {m_outline.Points, m_outline.Ends, pixelFromLocal};
    ClipTo(visibility.LocalPreciseBounds);
    for (Vector2D& point : m_outline.Points) point = pixelFromLocal * point;
    const Rect guard = visibility.View.Grown(GuardBand);
    ClipTo(guard);
    // Only a transform at the very limits of a double leaves anything outside, and then it is NaN or rounding.
    const auto isInside = [box = guard.Grown(1e-3)](Vector2D point) { return box.Contains(point); };
    if (!std::ranges::all_of(m_outline.Points, isInside)) return {};
    return {m_outline.Points, m_outline.Ends};
}

void Outliner::ClipTo(const Rect& box) {
    if (box.Contains(paths::GetBoundingBox(m_outline.Points))) return;
    m_unclipped = m_outline;
    m_outline.Clear();
    std::uint32_t start = 0;
    for (const std::uint32_t end : m_unclipped.Ends) {
        m_polygon.assign(m_unclipped.Points.begin() + start, m_unclipped.Points.begin() + end);
        start = end;
        paths::ClipPolygon(m_polygon, box, m_clipScratch);
        m_outline.Points.insert(m_outline.Points.end(), m_polygon.begin(), m_polygon.end());
        m_outline.EndPolygon();
    }
}

}  // namespace rostrum
