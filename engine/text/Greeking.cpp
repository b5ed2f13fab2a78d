#include "text/Greeking.h"

namespace rostrum {
namespace {

constexpr double BarHeight = 0.62;  // ems; most ink lies between the baseline and here
// In pixels: runs that are nearer, and together no higher, are one bar.
constexpr double NarrowestGap = 2, HighestBar = 2;

}  // namespace

void Greeking::Add(const GlyphRun& run, double share) {
    const Rect bounds = run.GetBounds();
    // A row of dots or dashes is lower than letters.
    const Rect letters{{bounds.Min.X, run.Origin.Y}, {bounds.Max.X, run.Origin.Y + BarHeight * run.Size}};
    const Rect bar = letters.Overlaps(bounds) ? letters.Intersection(bounds) : bounds;
    const std::optional<Color> fill = run.HasFill ? std::optional(run.Fill) : std::nullopt;

    const Rect joined = m_bar.Including(bar);
    const double tallest = std::max(HighestBar * m_pixel, bar.GetSize().Y);
    if (fill != m_fill || joined.GetSize().Y > tallest || !m_bar.Grown(NarrowestGap * m_pixel).Overlaps(bar)) Flush();
    const double pixelsPerEm = run.Size / m_pixel;
    m_bar = m_bar.Including(bar);
    m_ink += share * run.Area * pixelsPerEm * pixelsPerEm;
    m_fill = fill;
}

void Greeking::DrawBar() {
    if (m_ink > 0) {
        // A bar that is thinner than a pixel would flicker as it crossed them. A colour can be paler instead.
        const std::optional<Color> color = GetTextColor(m_fill, m_paint);
        const Vector2D size = m_bar.GetSize() / m_pixel;
        const double length = std::max(size.X, 1.0);
        const double thickness = color ? std::max(size.Y, 1.0) : m_ink / length;
        const Vector2D centre = m_localFromLabel * m_bar.GetCentre();
        const Vector2D along = m_localFromLabel.GetXAxis() * (length * m_pixel / 2);
        const double across = std::abs(Cross(m_localFromLabel.GetXAxis(), m_localFromLabel.GetYAxis()));
        const double width = thickness * m_pixel * across / std::sqrt(m_localFromLabel.GetXAxis().LengthSquared());
        if (color)
            m_canvas.DrawLine(centre - along, centre + along, width, color->Faded(m_ink / (length * thickness)));
        else
            m_canvas.DrawLine(centre - along, centre + along, width, m_paint);
    }
    m_bar = Rect::Empty();
    m_ink = 0;
}

}  // namespace rostrum
