#include "scene/collision/Solid.h"

#include <cmath>

namespace rostrum {
namespace {

/// Corners that are nearer than this differ only by rounding.
constexpr double NarrowestStrip = 1e-9;

}  // namespace

std::array<Vector2D, 4> Solid::GetCorners() const {
    const double width = Bounds.GetSize().X;
    const double topRise = -width * TopNormal.X / TopNormal.Y;
    const double bottomRise = -width * BottomNormal.X / BottomNormal.Y;
    return {Vector2D{Bounds.Min.X, Bounds.Min.Y + std::max(-bottomRise, 0.0)},
            Vector2D{Bounds.Max.X, Bounds.Min.Y + std::max(bottomRise, 0.0)},
            Vector2D{Bounds.Max.X, Bounds.Max.Y - std::max(-topRise, 0.0)},
            Vector2D{Bounds.Min.X, Bounds.Max.Y - std::max(topRise, 0.0)}};
}

void SolidCutter::AddPolygon(std::span<const Vector2D> points, const Matrix3x3& placement, const Solid& like,
                             std::vector<Solid>& out) {
    m_points.clear();
    m_cuts.clear();
    Rect bounds = Rect::Empty();
    for (const Vector2D point : points) {
        const Vector2D placed = placement * point;
        if (!placed.IsFinite()) return;
        m_points.push_back(placed);
        m_cuts.push_back(placed.X);
        bounds = bounds.Including(placed);
    }
    if (bounds.IsEmpty() || bounds.Min == bounds.Max) return;
    if (bounds.GetSize().X <= NarrowestStrip) {  // an upright line
        out.push_back({.Bounds = bounds, .IsOneWay = like.IsOneWay, .Owner = like.Owner, .InMap = like.InMap});
        return;
    }
    std::ranges::sort(m_cuts);
    for (std::size_t i = 1; i < m_cuts.size(); ++i)
        if (m_cuts[i] - m_cuts[i - 1] > NarrowestStrip) CutStrip(m_cuts[i - 1], m_cuts[i], like, out);
}

// No corner lies within the strip, so the edges that cross it go in turn into the polygon and out of it.
void SolidCutter::CutStrip(double left, double right, Solid like, std::vector<Solid>& out) {
    m_crossings.clear();
    for (std::size_t i = 0; i < m_points.size(); ++i) {
        Vector2D from = m_points[i];
        Vector2D to = m_points[(i + 1) % m_points.size()];
        if (from.X > to.X) std::swap(from, to);
        if (from.X > left || to.X < right) continue;
        const auto getY = [&](double x) { return MM::Lerp(from.Y, to.Y, (x - from.X) / (to.X - from.X)); };
        m_crossings.push_back({getY(left), getY(right), (to - from).Perpendicular().Normalized()});
    }
    std::ranges::sort(m_crossings, {}, [](const Crossing& edge) { return edge.LeftY + edge.RightY; });
    for (std::size_t i = 1; i < m_crossings.size(); i += 2) {
        const Crossing& bottom = m_crossings[i - 1];
        const Crossing& top = m_crossings[i];
        like.Bounds = {{left, std::min(bottom.LeftY, bottom.RightY)}, {right, std::max(top.LeftY, top.RightY)}};
        like.TopNormal = top.Upward;
        like.BottomNormal = -bottom.Upward;
        out.push_back(like);
    }
}

void SolidCutter::AddRounded(const Rect& box, Vector2D radii, const Matrix3x3& placement, const Solid& like,
                             std::vector<Solid>& out) {
    std::array<Vector2D, 32> points;
    constexpr double StepDegrees = 360.0 / points.size();
    const double stretch = 1 / Vector2D::FromAngle(StepDegrees / 2).X;  // from the middle of a side out to its ends
    const Rect centres{box.Min + radii, box.Max - radii};
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vector2D way = stretch * Vector2D::FromAngle((static_cast<double>(i) + 0.5) * StepDegrees);
        points[i] = {(way.X > 0 ? centres.Max.X : centres.Min.X) + way.X * radii.X,
                     (way.Y > 0 ? centres.Max.Y : centres.Min.Y) + way.Y * radii.Y};
    }
    AddPolygon(points, placement, like, out);
}

}  // namespace rostrum
